// Every module that declares a kind of saved record. Export and Import load them all from here.

import "./features/atlas/attempts.js";

import "./features/editor/drafts.js";

import "./features/guide/intro.js";

import "./features/lessons/progress.js";

import "./features/levels/progress.js";

import "./platform/settings.js";

import "./play/games.js";

import "./play/recipe.js";

import "./shell/saving.js";
