-- The paused game of database-2.sql, and a board that another device keeps. Never edit this.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('4');
CREATE TABLE boards (
	id VARCHAR(32) NOT NULL,
	device VARCHAR(64) NOT NULL,
	game VARCHAR(64) NOT NULL,
	name TEXT NOT NULL,
	text TEXT NOT NULL,
	kept_at DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "boards" VALUES('0123456789abcdef','33ece5bb27cd79d655e826c35c8778e3','penguin-plunge','Vår låda','# A ring of eight with one short cut, for two players with two little penguins each.
format = 1
game = "penguin-plunge"
name = "Vår låda"
paths = [["a", "b", "c", "d", "e", "f", "g", "h", "a"], ["b", "mid", "f"]]

[penguins]
per_colour = 2
per_pond = 2

[dice]
movement = [1, 2, 2, "action"]
action = ["blue", "pink", "release", "five more"]

[scenery]
lake = { x = 400, y = 300, width = 150, height = 150 }
tower = { x = 400, y = 220 }

[colours]
blue = { paint = "#3388ff", igloo = { x = 100, y = 100, door = "a" } }
pink = { paint = "#ff88cc", igloo = { x = 700, y = 500, door = "e" } }

[ponds]
east = { x = 800, y = 250, entrance = "c", exit = "e" }
west = { x = 0, y = 350, entrance = "g", exit = "a" }

[spaces]
a = { x = 200, y = 100 }
b = { x = 400, y = 100 }
c = { x = 600, y = 100 }
d = { x = 600, y = 300, kind = "release" }
e = { x = 600, y = 500 }
f = { x = 400, y = 500 }
g = { x = 200, y = 500 }
h = { x = 200, y = 300 }
mid = { x = 400, y = 300, kind = "action", bridge = true }
',1.79874002240896391866e+09);
CREATE TABLE cards (
	table_id VARCHAR(32) NOT NULL,
	group_id VARCHAR(32) NOT NULL,
	round INTEGER NOT NULL,
	host VARCHAR(64) NOT NULL,
	fingerprint VARCHAR(32) NOT NULL,
	winners TEXT NOT NULL,
	ended_at DOUBLE,
	PRIMARY KEY (table_id),
	UNIQUE (group_id, round),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "cards" VALUES('a43b179afacccf33','a43b179afacccf33',1,'217f3854f590345e85d0426223aac4dd','364d4af3491683340d16fd505df7f2c1','null',NULL);
CREATE TABLE "entries" (
	table_id VARCHAR(32) NOT NULL,
	number INTEGER NOT NULL,
	entry TEXT NOT NULL,
	written_at DOUBLE NOT NULL,
	PRIMARY KEY (table_id, number),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('a43b179afacccf33',1,'{"kind":"speed","speed":"instant"}',1.7981649598905723095e+09);
INSERT INTO "entries" VALUES('a43b179afacccf33',2,'{"kind":"seated","seat":1,"player":"person","holder":"217f3854f590345e85d0426223aac4dd","id":"request-1"}',1.79816496062700271604e+09);
INSERT INTO "entries" VALUES('a43b179afacccf33',3,'{"kind":"played","step":"1: pull","id":"act-0"}',1.79816496061499643327e+09);
INSERT INTO "entries" VALUES('a43b179afacccf33',4,'{"kind":"played","step":"1: place red 1 in pond-a","id":"act-2"}',1.79816496061947917938e+09);
INSERT INTO "entries" VALUES('a43b179afacccf33',5,'{"kind":"undone","id":"request-4"}',1.79816496062156152722e+09);
INSERT INTO "entries" VALUES('a43b179afacccf33',6,'{"kind":"played","step":"1: place red 3 in pond-a","id":"act-5"}',1.79816496062376403805e+09);
INSERT INTO "entries" VALUES('a43b179afacccf33',7,'{"kind":"speed","speed":"slow","id":"request-7"}',1.79816496062558078762e+09);
INSERT INTO "entries" VALUES('a43b179afacccf33',8,'{"kind":"paused","paused":true,"id":"request-8"}',1.79816496062719488146e+09);
INSERT INTO "entries" VALUES('a43b179afacccf33',9,'{"kind":"locked","locked":true,"id":"request-9"}',1.79816496062700271604e+09);
INSERT INTO "entries" VALUES('a43b179afacccf33',10,'{"kind":"rematched","table":"0123456789abcdef"}',1.79816496062700271604e+09);
INSERT INTO "entries" VALUES('a43b179afacccf33',11,'{"kind":"hints","allowed":false,"id":"request-10"}',1.79816496062700271604e+09);
INSERT INTO "entries" VALUES('a43b179afacccf33',12,'{"kind":"counted","seconds_left":9.0}',1.79816496062700271604e+09);
CREATE TABLE members (
	table_id VARCHAR(32) NOT NULL,
	device VARCHAR(64) NOT NULL,
	PRIMARY KEY (table_id, device),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "members" VALUES('a43b179afacccf33','217f3854f590345e85d0426223aac4dd');
INSERT INTO "members" VALUES('a43b179afacccf33','39c901edb5c21ad5f33654494d4d100f');
CREATE TABLE nodes (
	id VARCHAR(32) NOT NULL,
	present TEXT NOT NULL,
	seen_at DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
CREATE TABLE tables (
	id VARCHAR(32) NOT NULL,
	code VARCHAR(16) NOT NULL,
	host VARCHAR(64) NOT NULL,
	game VARCHAR(64) NOT NULL,
	seats TEXT NOT NULL,
	opening TEXT NOT NULL,
	made_at DOUBLE NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (code)
);
INSERT INTO "tables" VALUES('a43b179afacccf33','KXT4M7','217f3854f590345e85d0426223aac4dd','penguin-plunge','[{"colour":"yellow","look":0,"paint":"#ffc53d","player":"bot","level":"normal"},{"colour":"green","look":2,"paint":"#3cb878","player":"person","level":"easy","holder":"39c901edb5c21ad5f33654494d4d100f"}]','{
 "kind": "tidebox-record",
 "format": 1,
 "game": "penguin-plunge",
 "rules": 1,
 "options": {
  "players": 2,
  "colours": [
   "yellow",
   "green"
  ],
  "first": 0,
  "five_more": "exact",
  "collect_in_place": false
 },
 "actions": [
  "deal yellow 1 in pond-a",
  "deal yellow 2 in pond-d",
  "deal yellow 3 in pond-c",
  "deal red 1 in pond-b",
  "deal red 2 in pond-a",
  "deal red 3 in pond-d",
  "deal green 1 in pond-c",
  "deal green 2 in pond-b",
  "deal green 3 in pond-a",
  "deal purple 1 in pond-d",
  "deal purple 2 in pond-c",
  "deal purple 3 in pond-b",
  "roll action",
  "action red",
  "0: tower red 1",
  "roll action",
  "action red",
  "1: tower red 2",
  "roll action",
  "action red",
  "0: tower red 3",
  "roll action",
  "action release"
 ],
 "board": [
  "# A board for Penguin Plunge. It is a reconstruction: the rulebook does not show the printed one.",
  "# Edit a copy, then run `tidebox board check FILE`.",
  "# x runs right and y runs down. A space is drawn about 75 across, and a pond about 270 by 200.",
  "",
  "format = 1",
  "game = \"penguin-plunge\"",
  "name = \"Four Ponds\"",
  "",
  "# Each list links its spaces one to the next, both ways.",
  "paths = [",
  "  [\"west\", \"a1\", \"a2\", \"a3\", \"a4\", \"a5\", \"a6\", \"a7\", \"a8\", \"a9\", \"north\"],",
  "  [\"north\", \"b1\", \"b2\", \"b3\", \"b4\", \"b5\", \"b6\", \"b7\", \"b8\", \"b9\", \"east\"],",
  "  [\"east\", \"c1\", \"c2\", \"c3\", \"c4\", \"c5\", \"c6\", \"c7\", \"c8\", \"c9\", \"south\"],",
  "  [\"south\", \"d1\", \"d2\", \"d3\", \"d4\", \"d5\", \"d6\", \"d7\", \"d8\", \"d9\", \"west\"],",
  "  [\"west\", \"bridge1\", \"bridge2\", \"bridge3\", \"bridge4\", \"bridge5\", \"east\"],",
  "]",
  "",
  "[penguins]",
  "per_colour = 3 # little penguins of each colour",
  "per_pond = 3   # the most that a pond holds",
  "",
  "# List a face twice to make it twice as likely.",
  "[dice]",
  "movement = [1, 2, 3, 4, 5, \"action\"]",
  "action = [\"yellow\", \"red\", \"green\", \"purple\", \"release\", \"five more\"]",
  "",
  "# Only for the picture: the lake''s centre, and the foot of the ice tower.",
  "[scenery]",
  "lake = { x = 600, y = 615, width = 310, height = 420 }",
  "tower = { x = 600, y = 420 }",
  "",
  "# The colours, clockwise. An igloo is a spur, one step from its door.",
  "[colours]",
  "yellow = { paint = \"#ffc53d\", igloo = { x = 72, y = 72, door = \"a5\" } }",
  "red = { paint = \"#f2594b\", igloo = { x = 1128, y = 72, door = \"b5\" } }",
  "green = { paint = \"#3cb878\", igloo = { x = 1128, y = 944, door = \"c5\" } }",
  "purple = { paint = \"#9466e0\", igloo = { x = 72, y = 944, door = \"d5\" } }",
  "",
  "# A pond lies one step past its entrance, and its exit one step past the pond.",
  "[ponds]",
  "pond-a = { x = 300, y = 285, entrance = \"a2\", exit = \"a8\" }",
  "pond-b = { x = 900, y = 285, entrance = \"b8\", exit = \"b2\" }",
  "pond-c = { x = 900, y = 715, entrance = \"c2\", exit = \"c8\" }",
  "pond-d = { x = 300, y = 715, entrance = \"d8\", exit = \"d2\" }",
  "",
  "# kind is \"plain\" unless given as \"action\" or \"release\". bridge only changes the picture.",
  "[spaces]",
  "west = { x = 246, y = 500 }",
  "a1 = { x = 170, y = 444 }",
  "a2 = { x = 92, y = 386 }",
  "a3 = { x = 70, y = 294 }",
  "a4 = { x = 102, y = 206 }",
  "a5 = { x = 168, y = 140 }",
  "a6 = { x = 250, y = 100 }",
  "a7 = { x = 337, y = 80 }",
  "a8 = { x = 425, y = 72 }",
  "a9 = { x = 512, y = 70 }",
  "north = { x = 600, y = 70, kind = \"release\" }",
  "b1 = { x = 688, y = 70 }",
  "b2 = { x = 775, y = 72 }",
  "b3 = { x = 863, y = 80 }",
  "b4 = { x = 950, y = 100 }",
  "b5 = { x = 1032, y = 140 }",
  "b6 = { x = 1098, y = 206 }",
  "b7 = { x = 1130, y = 294 }",
  "b8 = { x = 1108, y = 386 }",
  "b9 = { x = 1030, y = 444 }",
  "east = { x = 954, y = 500 }",
  "c1 = { x = 1030, y = 556 }",
  "c2 = { x = 1108, y = 614 }",
  "c3 = { x = 1130, y = 706 }",
  "c4 = { x = 1098, y = 794 }",
  "c5 = { x = 1032, y = 860 }",
  "c6 = { x = 950, y = 900 }",
  "c7 = { x = 863, y = 920 }",
  "c8 = { x = 775, y = 928 }",
  "c9 = { x = 688, y = 930 }",
  "south = { x = 600, y = 930, kind = \"release\" }",
  "d1 = { x = 512, y = 930 }",
  "d2 = { x = 425, y = 928 }",
  "d3 = { x = 337, y = 920 }",
  "d4 = { x = 250, y = 900 }",
  "d5 = { x = 168, y = 860 }",
  "d6 = { x = 102, y = 794 }",
  "d7 = { x = 70, y = 706 }",
  "d8 = { x = 92, y = 614 }",
  "d9 = { x = 170, y = 556 }",
  "bridge1 = { x = 366, y = 540, bridge = true }",
  "bridge2 = { x = 478, y = 612, bridge = true }",
  "bridge3 = { x = 600, y = 640, bridge = true, kind = \"action\" }",
  "bridge4 = { x = 722, y = 612, bridge = true }",
  "bridge5 = { x = 834, y = 540, bridge = true }",
  ""
 ]
}
',1.79816496062700271604e+09);
CREATE TABLE ways (
	table_id VARCHAR(32) NOT NULL,
	code VARCHAR(16) NOT NULL,
	group_id VARCHAR(32) NOT NULL,
	PRIMARY KEY (table_id),
	UNIQUE (code)
);
INSERT INTO "ways" VALUES('a43b179afacccf33','KXT4M7','a43b179afacccf33');
CREATE INDEX ix_members_device ON members (device);
CREATE INDEX ix_cards_host ON cards (host);
CREATE INDEX ix_cards_fingerprint ON cards (fingerprint);
CREATE INDEX ix_ways_group_id ON ways (group_id);
CREATE INDEX ix_boards_device ON boards (device);
COMMIT;
