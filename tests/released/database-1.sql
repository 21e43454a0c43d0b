-- A database as release 1.0 wrote it. Every later release must open it, so never edit it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "attempts" VALUES('aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','4x4-01',1797843700000,1797843709250,9250,'[[0, 2], [0, 3], [1, 3], [2, 3], [3, 3], [3, 2], [3, 1], [3, 0], [2, 0], [1, 0], [1, 1], [1, 2]]',NULL);
INSERT INTO "attempts" VALUES('bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb','4x4-01',1797843809250,1797843840250,31000,'[[0, 2], [0, 3], [1, 3], [2, 3], [3, 3], [3, 2], [3, 1], [3, 0], [2, 0], [1, 0], [1, 1], [1, 2]]',NULL);
INSERT INTO "attempts" VALUES('cccccccccccccccccccccccccccccccc','4x4-01',1797843940250,1797843944250,4000,'[[0, 2], [0, 3], [1, 3], [2, 3], [3, 3], [3, 2], [3, 1], [3, 0], [2, 0], [1, 0], [1, 1], [1, 2]]','help');
INSERT INTO "attempts" VALUES('aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','daily-2026-12-21',1797844044250,1797844105750,61500,'[[0, 1], [0, 2], [0, 3], [0, 4], [1, 4], [2, 4], [2, 5], [3, 5], [4, 5], [4, 4], [4, 3], [3, 3], [2, 3], [2, 2], [3, 2], [4, 2], [5, 2], [5, 1], [4, 1], [4, 0], [3, 0], [2, 0], [2, 1], [1, 1]]',NULL);
INSERT INTO "attempts" VALUES('bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb','daily-2026-12-21',1797844205750,NULL,NULL,NULL,NULL);
CREATE TABLE charts (
	id TEXT NOT NULL,
	puzzle JSON NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "charts" VALUES('4x4-01','{"format": "castlewall", "version": 1, "width": 4, "height": 4, "clues": [{"cell": [0, 1], "colour": "black", "arrow": {"direction": "right", "number": 1}}, {"cell": [2, 1], "colour": "white", "arrow": {"direction": "right", "number": 0}}], "title": "", "author": ""}');
INSERT INTO "charts" VALUES('daily-2026-12-21','{"format": "castlewall", "version": 1, "width": 6, "height": 6, "clues": [{"cell": [0, 0], "colour": "black", "arrow": {"direction": "down", "number": 2}}, {"cell": [1, 3], "colour": "white"}, {"cell": [1, 5], "colour": "black", "arrow": {"direction": "down", "number": 2}}, {"cell": [3, 1], "colour": "white", "arrow": {"direction": "up", "number": 2}}, {"cell": [5, 3], "colour": "black", "arrow": {"direction": "up", "number": 2}}, {"cell": [5, 5], "colour": "black", "arrow": {"direction": "left", "number": 1}}], "title": "", "author": ""}');
CREATE TABLE players (
	id TEXT NOT NULL,
	name TEXT,
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa','Åsa 王');
INSERT INTO "players" VALUES('bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb',NULL);
INSERT INTO "players" VALUES('cccccccccccccccccccccccccccccccc',NULL);
CREATE INDEX ranking ON attempts (chart, milliseconds, finished) WHERE cause IS NULL AND finished IS NOT NULL;
COMMIT;
