-- A database with records, a shared board and a contest. Every later release must open it, so never edit it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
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
INSERT INTO "attempts" VALUES('6bd2b7caf46ba0ec9064dfbbe2b78e94','daily-2026-03-14',1798514652667,NULL,NULL,NULL,'late');
INSERT INTO "attempts" VALUES('6bd2b7caf46ba0ec9064dfbbe2b78e94','4x4-01',1798514653201,1798514653585,384,'[[0, 2], [0, 3], [1, 3], [2, 3], [3, 3], [3, 2], [3, 1], [3, 0], [2, 0], [1, 0], [1, 1], [1, 2]]',NULL);
CREATE TABLE charts (
	id TEXT NOT NULL, 
	puzzle JSON NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "charts" VALUES('daily-2026-03-14','{"format": "castlewall", "version": 1, "width": 10, "height": 10, "clues": [{"cell": [0, 0], "colour": "black", "arrow": {"direction": "right", "number": 3}}, {"cell": [0, 2], "colour": "black", "arrow": {"direction": "down", "number": 2}}, {"cell": [1, 4], "colour": "white", "arrow": {"direction": "left", "number": 2}}, {"cell": [2, 1], "colour": "white", "arrow": {"direction": "down", "number": 1}}, {"cell": [2, 4], "colour": "white", "arrow": {"direction": "right", "number": 0}}, {"cell": [3, 1], "colour": "white", "arrow": {"direction": "right", "number": 2}}, {"cell": [3, 5], "colour": "white", "arrow": {"direction": "down", "number": 0}}, {"cell": [4, 9], "colour": "black", "arrow": {"direction": "left", "number": 4}}, {"cell": [5, 0], "colour": "black", "arrow": {"direction": "right", "number": 5}}, {"cell": [6, 4], "colour": "white", "arrow": {"direction": "up", "number": 2}}, {"cell": [6, 8], "colour": "white", "arrow": {"direction": "left", "number": 2}}, {"cell": [7, 5], "colour": "white", "arrow": {"direction": "right", "number": 1}}, {"cell": [7, 8], "colour": "white", "arrow": {"direction": "left", "number": 1}}, {"cell": [8, 5], "colour": "white", "arrow": {"direction": "right", "number": 3}}, {"cell": [9, 7], "colour": "black", "arrow": {"direction": "up", "number": 2}}, {"cell": [9, 9], "colour": "black", "arrow": {"direction": "left", "number": 3}}], "title": "", "author": ""}');
INSERT INTO "charts" VALUES('4x4-01','{"format": "castlewall", "version": 1, "width": 4, "height": 4, "clues": [{"cell": [0, 1], "colour": "black", "arrow": {"direction": "right", "number": 1}}, {"cell": [2, 1], "colour": "white", "arrow": {"direction": "right", "number": 0}}], "title": "", "author": ""}');
CREATE TABLE contest_boards (
	contest TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	puzzle JSON NOT NULL, 
	verdict TEXT NOT NULL, 
	PRIMARY KEY (contest, number), 
	FOREIGN KEY(contest) REFERENCES contests (code)
);
INSERT INTO "contest_boards" VALUES('9A4jYipgTwXcS0z2oA7Adw',1,'{"format": "castlewall", "version": 1, "width": 3, "height": 3, "clues": [{"cell": [1, 1], "colour": "white"}], "title": "Well", "author": "Zo\u00eb"}','unique');
INSERT INTO "contest_boards" VALUES('9A4jYipgTwXcS0z2oA7Adw',2,'{"format": "castlewall", "version": 1, "width": 5, "height": 6, "clues": [{"cell": [0, 4], "colour": "grey", "arrow": {"direction": "left", "number": 1}}, {"cell": [1, 0], "colour": "black", "arrow": {"direction": "right", "number": 2}}, {"cell": [3, 3], "colour": "white", "arrow": {"direction": "left", "number": 2}}, {"cell": [4, 0], "colour": "black"}, {"cell": [4, 1], "colour": "grey", "arrow": {"direction": "right", "number": 2}}, {"cell": [5, 3], "colour": "grey", "arrow": {"direction": "up", "number": 0}}, {"cell": [5, 4], "colour": "black"}], "title": "Ch\u00e2teau", "author": "Zo\u00eb"}','unique');
INSERT INTO "contest_boards" VALUES('9A4jYipgTwXcS0z2oA7Adw',3,'{"format": "castlewall", "version": 1, "width": 4, "height": 3, "clues": [{"cell": [1, 1], "colour": "white"}], "title": "", "author": "Zo\u00eb"}','multiple');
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
INSERT INTO "contestants" VALUES('9A4jYipgTwXcS0z2oA7Adw',1,'1272aad7c14cb1fd98c5042e0d5550a7','Zoë','zoë',0,0,0,'{}');
INSERT INTO "contestants" VALUES('9A4jYipgTwXcS0z2oA7Adw',2,'f9ceac99dd95f3c4f68d0088c0eb496f','=1+1','=1+1',0,0,0,'{"1": 1513}');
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
INSERT INTO "contests" VALUES('9A4jYipgTwXcS0z2oA7Adw','08bb49f49db203de5869cc1753fac1cd','Douves',3,'40729709ace9b494 2881c93a4c921c11 fe62d8e52a7ffc33',1200000,1798514658046,4,1799724259571);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT, expires BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('6bd2b7caf46ba0ec9064dfbbe2b78e94','Åsa 王',1833161053206);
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
INSERT INTO "shared_boards" VALUES('JapLK2MRiT7AuyW5gqPGhw','{"format": "castlewall", "version": 1, "width": 5, "height": 5, "clues": [{"cell": [0, 3], "colour": "black"}, {"cell": [3, 2], "colour": "white", "arrow": {"direction": "up", "number": 2}}, {"cell": [4, 0], "colour": "black", "arrow": {"direction": "up", "number": 3}}, {"cell": [4, 4], "colour": "black", "arrow": {"direction": "up", "number": 2}}], "title": "", "author": ""}','0a50b7cc62485f69',1799724259704);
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
INSERT INTO "shared_moves" VALUES('JapLK2MRiT7AuyW5gqPGhw',1,'','',0,'draw','[]');
INSERT INTO "shared_moves" VALUES('JapLK2MRiT7AuyW5gqPGhw',2,'10778a0da5b6','8a4933d5d179af06ed4d6c4dc4095e97',1,'draw','[2065]');
INSERT INTO "shared_moves" VALUES('JapLK2MRiT7AuyW5gqPGhw',3,'9758e78f0d90','724f00f891a4686e346c4d25e0ec26b5',2,'draw','[2081, 6154]');
CREATE TABLE shared_seats (
	code TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	player TEXT NOT NULL, 
	line TEXT NOT NULL, 
	until BIGINT NOT NULL, 
	PRIMARY KEY (code, seat), 
	FOREIGN KEY(code) REFERENCES shared_boards (code)
);
INSERT INTO "shared_seats" VALUES('JapLK2MRiT7AuyW5gqPGhw',1,'8a4933d5d179af06ed4d6c4dc4095e97','b2Tjcli8zAf6TxIHcEkErQ',1798514659748);
INSERT INTO "shared_seats" VALUES('JapLK2MRiT7AuyW5gqPGhw',2,'724f00f891a4686e346c4d25e0ec26b5','A25EJI7WDs4DEcef36nUiQ',1798514659733);
CREATE INDEX ranking ON attempts (chart, milliseconds, finished) WHERE cause IS NULL AND finished IS NOT NULL;
CREATE INDEX expiry ON players (expires);
CREATE INDEX shared_board_expiry ON shared_boards (expires);
CREATE UNIQUE INDEX contests_of_player ON contestants (player, contest);
COMMIT;
