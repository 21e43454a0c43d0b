-- A database with an erasure, whose receipt is in cookies-and-codes.json. Every later release must open it, so never edit it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0005');
CREATE TABLE attempts (
	player TEXT NOT NULL, 
	chart TEXT NOT NULL, 
	started BIGINT NOT NULL, 
	finished BIGINT, 
	milliseconds BIGINT, 
	wall JSON, 
	cause TEXT, 
	PRIMARY KEY (player, chart), 
	FOREIGN KEY(player) REFERENCES players (id), 
	FOREIGN KEY(chart) REFERENCES charts (id)
);
CREATE TABLE charts (
	id TEXT NOT NULL, 
	puzzle JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "charts" VALUES('4x4-01','{"format": "castlewall", "version": 1, "width": 4, "height": 4, "clues": [{"cell": [0, 1], "colour": "black", "arrow": {"direction": "right", "number": 1}}, {"cell": [2, 1], "colour": "white", "arrow": {"direction": "right", "number": 0}}], "title": "", "author": ""}');
CREATE TABLE contest_boards (
	contest TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	puzzle JSON NOT NULL, 
	verdict TEXT NOT NULL, 
	PRIMARY KEY (contest, number), 
	FOREIGN KEY(contest) REFERENCES contests (code)
);
CREATE TABLE contestants (
	contest TEXT NOT NULL, 
	id INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	plain_name TEXT NOT NULL, 
	renamed BOOLEAN NOT NULL, 
	removed BOOLEAN NOT NULL, 
	helped BOOLEAN NOT NULL, 
	finishes JSON NOT NULL, 
	PRIMARY KEY (contest, id), 
	FOREIGN KEY(contest) REFERENCES contests (code)
);
CREATE TABLE contests (
	code TEXT NOT NULL, 
	secret TEXT NOT NULL, 
	title TEXT NOT NULL, 
	boards INTEGER NOT NULL, 
	fingerprints TEXT NOT NULL, 
	length BIGINT NOT NULL, 
	started BIGINT, 
	version INTEGER NOT NULL, 
	expires BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE erasures (
	digest TEXT NOT NULL, 
	taken_back BOOLEAN NOT NULL, 
	expires BIGINT NOT NULL, 
	PRIMARY KEY (digest)
);
INSERT INTO "erasures" VALUES('b89d6f1a69674a9c658931f59d428cd816b8d886371678f8a7d50a5b45e029cf',0,1833368551473);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, expires BIGINT, 
	PRIMARY KEY (id)
);
CREATE TABLE removed_names (
	player TEXT NOT NULL, 
	name TEXT NOT NULL, 
	PRIMARY KEY (player, name), 
	FOREIGN KEY(player) REFERENCES players (id)
);
CREATE TABLE shared_boards (
	code TEXT NOT NULL, 
	puzzle JSON NOT NULL, 
	fingerprint TEXT NOT NULL, 
	expires BIGINT NOT NULL, 
	PRIMARY KEY (code)
);
CREATE TABLE shared_moves (
	code TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	player TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	writes JSON NOT NULL, 
	PRIMARY KEY (code, seq), 
	FOREIGN KEY(code) REFERENCES shared_boards (code)
);
CREATE TABLE shared_seats (
	code TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	line TEXT NOT NULL, 
	until BIGINT NOT NULL, 
	PRIMARY KEY (code, seat), 
	FOREIGN KEY(code) REFERENCES shared_boards (code)
);
CREATE INDEX ranking ON attempts (chart, milliseconds, finished) WHERE cause IS NULL AND finished IS NOT NULL;
CREATE INDEX expiry ON players (expires);
CREATE INDEX shared_board_expiry ON shared_boards (expires);
CREATE UNIQUE INDEX contests_of_player ON contestants (player, contest);
CREATE INDEX erasure_expiry ON erasures (expires);
COMMIT;
