// Every module that declares a kind of saved record. Export and Import load them all from here.

import "./features/contest/kept.js";

import "./features/guide/intro.js";

import "./platform/settings.js";

import "./play/attempt/attempts.js";

import "./play/drafts.js";

import "./play/games.js";

import "./play/learnt.js";

import "./play/levels.js";

import "./play/packs.js";

import "./play/recipe.js";

import "./play/solves/recent.js";

import "./play/solves/summaries.js";

import "./shell/saving.js";
