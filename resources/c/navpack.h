/*
 * navpack.h: reads what a designer placed in a Navwright .navpack. C99 and C++, MIT licence.
 *
 * It allocates nothing and takes the bytes as untrusted. They need no alignment, and must outlive the navpack and
 * all text that it gives out. The mesh is not read here: export it for Detour.
 *
 *   navpack pack;
 *   navpack_waypoint waypoint;
 *   navpack_status status = navpack_open(&pack, bytes, size);
 *   if (status != NAVPACK_OK) fail(navpack_status_text(status));
 *   for (uint32_t i = 0; navpack_get_waypoint(&pack, i, &waypoint); i++) puts(waypoint.placed.id.text);
 *
 * Each navpack_get_ function returns false for an index that is out of range, NAVPACK_NONE included.
 * Lengths are metres, right-handed with Y up.
 */
#ifndef NAVPACK_H
#define NAVPACK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define NAVPACK_VERSION 1u
/* An index that names nothing. */
#define NAVPACK_NONE 0xffffffffu

typedef enum { NAVPACK_OK, NAVPACK_NOT_A_PACK, NAVPACK_NEWER_VERSION, NAVPACK_DAMAGED } navpack_status;

/* Ends in a zero. It is UTF-8 if Navwright wrote it, and may hold zeros of its own. Absent text is "". */
typedef struct {
  const char *text;
  uint32_t length;
} navpack_text;

/* The indices from `first` up to, but not including, `first + count`. */
typedef struct {
  uint32_t first, count;
} navpack_list;

typedef struct {
  navpack_text id, name;
  double position[3]; /* The centre of its base. */
  double rotation;    /* Degrees: 0 faces +Z and 90 faces +X. */
} navpack_placed;

typedef struct {
  navpack_placed placed;
  navpack_list tags;     /* For navpack_get_tag. */
  navpack_list info;     /* For navpack_get_pair. */
  navpack_list commands; /* For navpack_get_command. */
} navpack_waypoint;

typedef enum { NAVPACK_NUMBER, NAVPACK_TEXT, NAVPACK_BOOLEAN } navpack_value_type;

typedef struct {
  navpack_text key;
  navpack_value_type type;
  double number; /* For a boolean, 0 or 1. */
  navpack_text text;
} navpack_pair;

typedef struct {
  navpack_text name;      /* Such as "wait". */
  navpack_list arguments; /* For navpack_get_pair. */
} navpack_command;

typedef enum { NAVPACK_LOOP, NAVPACK_PING_PONG, NAVPACK_ONCE, NAVPACK_RANDOM } navpack_group_mode;

typedef struct {
  navpack_text id, name;
  navpack_group_mode mode;
  navpack_list stops; /* For navpack_get_stop. */
} navpack_group;

typedef struct {
  navpack_placed placed;
  double speed;
  navpack_text agent, prefab, faction;
  uint32_t patrol; /* A group, or NAVPACK_NONE. */
  uint32_t start;  /* A waypoint, or NAVPACK_NONE. */
} navpack_npc;

/* With the values of its prefab applied. */
typedef struct {
  navpack_placed placed;
  navpack_text prefab;
  double size[3];
  double health;
  bool flammable, explodes;
  double blast_radius, blast_damage;
} navpack_destructible;

/* It protects from the direction that it faces. */
typedef struct {
  navpack_placed placed;
  bool high;
  bool peek_left, peek_right, peek_over;
  navpack_text object; /* The id of the destructible or gate that gives the cover. */
} navpack_cover;

typedef struct {
  navpack_placed placed;
  double size[3];
  bool open;
  uint32_t key; /* The index of the pickup that unlocks it, or NAVPACK_NONE. */
} navpack_gate;

typedef enum {
  NAVPACK_WEAPON,
  NAVPACK_AMMUNITION,
  NAVPACK_HEALTH,
  NAVPACK_KEY,
  NAVPACK_NOTE,
  NAVPACK_LOOT
} navpack_item;

typedef struct {
  navpack_placed placed;
  double respawn;  /* Seconds, or 0 for never. */
  uint32_t amount; /* Shots or points of health, or NAVPACK_NONE for the usual. */
  navpack_item item;
  navpack_text text;
  navpack_text weapon; /* The id of the weapon that it is, or that its ammunition fits. */
  navpack_text holder; /* The id of the destructible or NPC that leaves it behind. */
} navpack_pickup;

typedef enum {
  NAVPACK_WAYPOINTS,
  NAVPACK_GROUPS,
  NAVPACK_NPCS,
  NAVPACK_DESTRUCTIBLES,
  NAVPACK_COVER,
  NAVPACK_GATES,
  NAVPACK_PICKUPS,
  NAVPACK_TAGS,
  NAVPACK_PAIRS,
  NAVPACK_COMMANDS,
  NAVPACK_STOPS,
  NAVPACK_STRINGS,
  NAVPACK_SCENARIO,
  NAVPACK_TABLE_COUNT
} navpack_table;

typedef struct {
  const uint8_t *records;
  uint32_t record_size, count;
} navpack__section;

typedef struct {
  navpack__section sections[NAVPACK_TABLE_COUNT];
} navpack;

/* Names with two underscores are private. */

/* Reads the fields of one record in order. `sound` turns false at the first that is not. */
typedef struct {
  const navpack *pack;
  const uint8_t *at;
  bool sound;
} navpack__cursor;

static inline uint32_t navpack__u32_at(const uint8_t *at) {
  return (uint32_t)at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static inline bool navpack__begin(navpack__cursor *cursor, const navpack *pack, navpack_table table, uint32_t index) {
  const navpack__section *section = &pack->sections[table];
  if (index >= section->count) return false;
  cursor->pack = pack;
  cursor->at = section->records + (size_t)index * section->record_size;
  cursor->sound = true;
  return true;
}

static inline uint32_t navpack__u32(navpack__cursor *cursor) {
  cursor->at += 4;
  return navpack__u32_at(cursor->at - 4);
}

static inline uint32_t navpack__below(navpack__cursor *cursor, uint32_t limit) {
  uint32_t value = navpack__u32(cursor);
  if (value < limit) return value;
  cursor->sound = false;
  return 0;
}

static inline uint32_t navpack__optional_index(navpack__cursor *cursor, navpack_table table) {
  uint32_t index = navpack__u32(cursor);
  if (index != NAVPACK_NONE && index >= cursor->pack->sections[table].count) cursor->sound = false;
  return index;
}

static inline double navpack__f64(navpack__cursor *cursor) {
  uint64_t bits = navpack__u32(cursor);
  double value;
  bits |= (uint64_t)navpack__u32(cursor) << 32;
  /* By its bits, since fast-math builds assume that every number is finite. */
  if ((bits >> 52 & 0x7ff) == 0x7ff) cursor->sound = false;
  memcpy(&value, &bits, sizeof value);
  return value;
}

static inline void navpack__point(navpack__cursor *cursor, double point[3]) {
  for (int axis = 0; axis < 3; axis++) point[axis] = navpack__f64(cursor);
}

static inline navpack_text navpack__no_text(void) {
  navpack_text none = {"", 0};
  return none;
}

static inline navpack_text navpack__text(navpack__cursor *cursor) {
  const navpack__section *strings = &cursor->pack->sections[NAVPACK_STRINGS];
  uint64_t start = (uint64_t)navpack__u32(cursor) + 4;
  if (start <= strings->count) {
    navpack_text found = {(const char *)strings->records + start, navpack__u32_at(strings->records + start - 4)};
    if (start + found.length < strings->count && found.text[found.length] == '\0') return found;
  }
  cursor->sound = false;
  return navpack__no_text();
}

static inline navpack_text navpack__optional_text(navpack__cursor *cursor) {
  if (navpack__u32_at(cursor->at) != NAVPACK_NONE) return navpack__text(cursor);
  cursor->at += 4;
  return navpack__no_text();
}

static inline navpack_list navpack__list(navpack__cursor *cursor, navpack_table table) {
  navpack_list list;
  list.first = navpack__u32(cursor);
  list.count = navpack__u32(cursor);
  if ((uint64_t)list.first + list.count > cursor->pack->sections[table].count) cursor->sound = false;
  return list;
}

static inline void navpack__placed(navpack__cursor *cursor, navpack_placed *placed) {
  placed->id = navpack__text(cursor);
  placed->name = navpack__text(cursor);
  navpack__point(cursor, placed->position);
  placed->rotation = navpack__f64(cursor);
}

static inline uint32_t navpack_count(const navpack *pack, navpack_table table) {
  return (unsigned)table < NAVPACK_TABLE_COUNT ? pack->sections[table].count : 0;
}

static inline bool navpack_get_waypoint(const navpack *pack, uint32_t index, navpack_waypoint *waypoint) {
  navpack__cursor cursor;
  if (!navpack__begin(&cursor, pack, NAVPACK_WAYPOINTS, index)) return false;
  navpack__placed(&cursor, &waypoint->placed);
  waypoint->tags = navpack__list(&cursor, NAVPACK_TAGS);
  waypoint->info = navpack__list(&cursor, NAVPACK_PAIRS);
  waypoint->commands = navpack__list(&cursor, NAVPACK_COMMANDS);
  return cursor.sound;
}

static inline bool navpack_get_tag(const navpack *pack, uint32_t index, navpack_text *tag) {
  navpack__cursor cursor;
  if (!navpack__begin(&cursor, pack, NAVPACK_TAGS, index)) return false;
  *tag = navpack__text(&cursor);
  return cursor.sound;
}

static inline bool navpack_get_pair(const navpack *pack, uint32_t index, navpack_pair *pair) {
  navpack__cursor cursor;
  if (!navpack__begin(&cursor, pack, NAVPACK_PAIRS, index)) return false;
  pair->key = navpack__text(&cursor);
  pair->type = (navpack_value_type)navpack__below(&cursor, NAVPACK_BOOLEAN + 1);
  pair->number = 0;
  pair->text = navpack__no_text();
  if (pair->type == NAVPACK_NUMBER) pair->number = navpack__f64(&cursor);
  if (pair->type == NAVPACK_TEXT) pair->text = navpack__text(&cursor);
  if (pair->type == NAVPACK_BOOLEAN) pair->number = navpack__below(&cursor, 2);
  return cursor.sound;
}

static inline bool navpack_get_command(const navpack *pack, uint32_t index, navpack_command *command) {
  navpack__cursor cursor;
  if (!navpack__begin(&cursor, pack, NAVPACK_COMMANDS, index)) return false;
  command->name = navpack__text(&cursor);
  command->arguments = navpack__list(&cursor, NAVPACK_PAIRS);
  return cursor.sound;
}

static inline bool navpack_get_group(const navpack *pack, uint32_t index, navpack_group *group) {
  navpack__cursor cursor;
  if (!navpack__begin(&cursor, pack, NAVPACK_GROUPS, index)) return false;
  group->id = navpack__text(&cursor);
  group->name = navpack__text(&cursor);
  group->mode = (navpack_group_mode)navpack__below(&cursor, NAVPACK_RANDOM + 1);
  group->stops = navpack__list(&cursor, NAVPACK_STOPS);
  return cursor.sound;
}

/* Gives the index of a waypoint. */
static inline bool navpack_get_stop(const navpack *pack, uint32_t index, uint32_t *waypoint) {
  navpack__cursor cursor;
  if (!navpack__begin(&cursor, pack, NAVPACK_STOPS, index)) return false;
  *waypoint = navpack__below(&cursor, navpack_count(pack, NAVPACK_WAYPOINTS));
  return cursor.sound;
}

static inline bool navpack_get_npc(const navpack *pack, uint32_t index, navpack_npc *npc) {
  navpack__cursor cursor;
  if (!navpack__begin(&cursor, pack, NAVPACK_NPCS, index)) return false;
  navpack__placed(&cursor, &npc->placed);
  npc->speed = navpack__f64(&cursor);
  npc->agent = navpack__text(&cursor);
  npc->prefab = navpack__optional_text(&cursor);
  npc->faction = navpack__optional_text(&cursor);
  npc->patrol = navpack__optional_index(&cursor, NAVPACK_GROUPS);
  npc->start = navpack__optional_index(&cursor, NAVPACK_WAYPOINTS);
  return cursor.sound;
}

static inline bool navpack_get_destructible(const navpack *pack, uint32_t index, navpack_destructible *destructible) {
  navpack__cursor cursor;
  uint32_t flags;
  if (!navpack__begin(&cursor, pack, NAVPACK_DESTRUCTIBLES, index)) return false;
  navpack__placed(&cursor, &destructible->placed);
  navpack__point(&cursor, destructible->size);
  destructible->health = navpack__f64(&cursor);
  destructible->blast_radius = navpack__f64(&cursor);
  destructible->blast_damage = navpack__f64(&cursor);
  destructible->prefab = navpack__text(&cursor);
  flags = navpack__u32(&cursor);
  destructible->flammable = (flags & 1) != 0;
  destructible->explodes = (flags & 2) != 0;
  return cursor.sound;
}

static inline bool navpack_get_cover(const navpack *pack, uint32_t index, navpack_cover *cover) {
  navpack__cursor cursor;
  uint32_t sides;
  if (!navpack__begin(&cursor, pack, NAVPACK_COVER, index)) return false;
  navpack__placed(&cursor, &cover->placed);
  cover->high = navpack__below(&cursor, 2) == 1;
  sides = navpack__u32(&cursor);
  cover->peek_left = (sides & 1) != 0;
  cover->peek_right = (sides & 2) != 0;
  cover->peek_over = (sides & 4) != 0;
  cover->object = navpack__optional_text(&cursor);
  return cursor.sound;
}

static inline bool navpack_get_gate(const navpack *pack, uint32_t index, navpack_gate *gate) {
  navpack__cursor cursor;
  if (!navpack__begin(&cursor, pack, NAVPACK_GATES, index)) return false;
  navpack__placed(&cursor, &gate->placed);
  navpack__point(&cursor, gate->size);
  gate->open = navpack__below(&cursor, 2) == 1;
  /* It is stored one higher, so that 0 is none. */
  gate->key = navpack__below(&cursor, navpack_count(pack, NAVPACK_PICKUPS) + 1) - 1;
  return cursor.sound;
}

static inline bool navpack_get_pickup(const navpack *pack, uint32_t index, navpack_pickup *pickup) {
  navpack__cursor cursor;
  if (!navpack__begin(&cursor, pack, NAVPACK_PICKUPS, index)) return false;
  navpack__placed(&cursor, &pickup->placed);
  pickup->respawn = navpack__f64(&cursor);
  pickup->amount = navpack__u32(&cursor);
  pickup->item = (navpack_item)navpack__below(&cursor, NAVPACK_LOOT + 1);
  pickup->text = navpack__text(&cursor);
  pickup->weapon = navpack__optional_text(&cursor);
  pickup->holder = navpack__optional_text(&cursor);
  return cursor.sound;
}

/* The index of the waypoint, group, NPC, destructible, cover point, gate or pickup with an id, or NAVPACK_NONE. */
static inline uint32_t navpack_find(const navpack *pack, navpack_table table, const char *id) {
  size_t length = strlen(id);
  navpack__cursor cursor;
  if ((unsigned)table > NAVPACK_PICKUPS) return NAVPACK_NONE;
  for (uint32_t index = 0; navpack__begin(&cursor, pack, table, index); index++) {
    navpack_text own = navpack__text(&cursor);
    if (own.length == length && memcmp(own.text, id, length) == 0) return index;
  }
  return NAVPACK_NONE;
}

/*
 * Every value of every prefab's instances, with brains, weapons and wiring, as JSON for a parser of your choice.
 * It is unchecked and ends in no zero. NULL if the level has nothing to simulate.
 */
static inline const char *navpack_scenario(const navpack *pack, size_t *length) {
  *length = pack->sections[NAVPACK_SCENARIO].count;
  return *length > 0 ? (const char *)pack->sections[NAVPACK_SCENARIO].records : NULL;
}

static inline uint32_t navpack__crc32(const uint8_t *bytes, size_t size) {
  uint32_t remainders[256];
  uint32_t crc = 0xffffffffu;
  for (uint32_t byte = 0; byte < 256; byte++) {
    uint32_t remainder = byte;
    for (int bit = 0; bit < 8; bit++) remainder = remainder & 1 ? 0xedb88320u ^ remainder >> 1 : remainder >> 1;
    remainders[byte] = remainder;
  }
  for (size_t index = 0; index < size; index++) crc = remainders[(crc ^ bytes[index]) & 0xff] ^ crc >> 8;
  return ~crc;
}

/* Keeps a section if it is one of ours. False if it comes twice, or if its records are too short. */
static inline bool navpack__adopt(navpack *pack, const uint8_t *tag, navpack__section section) {
  static const struct {
    char tag[5];
    uint32_t least_size;
  } known[NAVPACK_TABLE_COUNT] = {
      {"WAYP", 64}, {"GRUP", 20}, {"NPCS", 72}, {"DSTR", 96}, {"COVR", 56}, {"GATE", 72}, {"PICK", 72},
      {"TAGS", 4},  {"PAIR", 16}, {"CMND", 12}, {"GMEM", 4},  {"STRS", 1},  {"SCEN", 1},
  };
  for (int table = 0; table < NAVPACK_TABLE_COUNT; table++) {
    if (memcmp(tag, known[table].tag, 4) != 0) continue;
    if (pack->sections[table].records != NULL || section.record_size < known[table].least_size) return false;
    pack->sections[table] = section;
  }
  return true;
}

static inline bool navpack__find_sections(navpack *pack, const uint8_t *bytes, uint64_t size) {
  uint64_t offset = 24;
  for (uint32_t left = navpack__u32_at(bytes + 20); left > 0; left--) {
    const uint8_t *header;
    navpack__section section;
    uint64_t length;
    if (offset + 16 > size) return false;
    header = bytes + offset;
    section.records = header + 16;
    section.record_size = navpack__u32_at(header + 8);
    section.count = navpack__u32_at(header + 12);
    length = (uint64_t)section.record_size * section.count;
    if (length > size - offset - 16) return false;
    if (navpack__u32_at(header + 4) == 0 && !navpack__adopt(pack, header, section)) return false;
    offset = (offset + 16 + length + 7) / 8 * 8;
  }
  return offset == size;
}

static inline bool navpack__is_sound(const navpack *pack, navpack_table table, uint32_t index) {
  union {
    navpack_waypoint waypoint;
    navpack_group group;
    navpack_npc npc;
    navpack_destructible destructible;
    navpack_cover cover;
    navpack_gate gate;
    navpack_pickup pickup;
    navpack_text tag;
    navpack_pair pair;
    navpack_command command;
    uint32_t stop;
  } record;
  switch (table) {
    case NAVPACK_WAYPOINTS: return navpack_get_waypoint(pack, index, &record.waypoint);
    case NAVPACK_GROUPS: return navpack_get_group(pack, index, &record.group);
    case NAVPACK_NPCS: return navpack_get_npc(pack, index, &record.npc);
    case NAVPACK_DESTRUCTIBLES: return navpack_get_destructible(pack, index, &record.destructible);
    case NAVPACK_COVER: return navpack_get_cover(pack, index, &record.cover);
    case NAVPACK_GATES: return navpack_get_gate(pack, index, &record.gate);
    case NAVPACK_PICKUPS: return navpack_get_pickup(pack, index, &record.pickup);
    case NAVPACK_TAGS: return navpack_get_tag(pack, index, &record.tag);
    case NAVPACK_PAIRS: return navpack_get_pair(pack, index, &record.pair);
    case NAVPACK_COMMANDS: return navpack_get_command(pack, index, &record.command);
    case NAVPACK_STOPS: return navpack_get_stop(pack, index, &record.stop);
    default: return true;
  }
}

static inline navpack_status navpack__read(navpack *pack, const uint8_t *bytes, size_t size) {
  if (size < 8 || memcmp(bytes, "NAVPACK", 8) != 0) return NAVPACK_NOT_A_PACK;
  if (size < 24 || navpack__u32_at(bytes + 8) == 0) return NAVPACK_DAMAGED;
  if (navpack__u32_at(bytes + 8) > NAVPACK_VERSION) return NAVPACK_NEWER_VERSION;
  if (navpack__u32_at(bytes + 16) != size) return NAVPACK_DAMAGED;
  if (navpack__u32_at(bytes + 12) != navpack__crc32(bytes + 16, size - 16)) return NAVPACK_DAMAGED;
  if (!navpack__find_sections(pack, bytes, size)) return NAVPACK_DAMAGED;
  for (int table = 0; table < NAVPACK_STRINGS; table++) {
    for (uint32_t index = 0; index < pack->sections[table].count; index++) {
      if (!navpack__is_sound(pack, (navpack_table)table, index)) return NAVPACK_DAMAGED;
    }
  }
  return NAVPACK_OK;
}

/* Checks the checksum and every record that this header reads. A pack that fails is left empty, and safe to use. */
static inline navpack_status navpack_open(navpack *pack, const void *bytes, size_t size) {
  navpack_status status;
  memset(pack, 0, sizeof *pack);
  status = navpack__read(pack, (const uint8_t *)bytes, size);
  if (status != NAVPACK_OK) memset(pack, 0, sizeof *pack);
  return status;
}

static inline const char *navpack_status_text(navpack_status status) {
  switch (status) {
    case NAVPACK_OK: return "the pack is sound";
    case NAVPACK_NOT_A_PACK: return "this is not a Navwright pack";
    case NAVPACK_NEWER_VERSION: return "the pack is from a newer Navwright than this navpack.h";
    default: return "the pack is damaged: export it again";
  }
}

#endif
