// Every module that declares a kind of saved record. Export and Import load them all from here.

import "./features/guide/intro.js";

import "./features/lessons/progress.js";

import "./features/levels/progress.js";

import "./platform/settings.js";

import "./play/attempt/attempts.js";

import "./play/drafts.js";

import "./play/games.js";

import "./play/packs.js";

import "./play/recipe.js";

import "./shell/saving.js";
