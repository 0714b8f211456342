/* Reads packs from standard input, each after its length, and prints a line of JSON for each. Text is in hex. */
#include <stdio.h>
#include <stdlib.h>

#include "navpack.h"

static void text(const char *key, navpack_text value) {
  printf("\"%s\":\"", key);
  for (uint32_t at = 0; at < value.length; at++) printf("%02x", (unsigned char)value.text[at]);
  printf("\",");
  if (value.text[value.length] != '\0') abort();
}

static void point(const char *key, const double value[3]) {
  printf("\"%s\":[%.17g,%.17g,%.17g],", key, value[0], value[1], value[2]);
}

static void placed(const navpack_placed *value) {
  printf("{");
  text("id", value->id);
  text("name", value->name);
  point("position", value->position);
  printf("\"rotation\":%.17g,", value->rotation);
}

static void pairs(const navpack *pack, const char *key, navpack_list list) {
  printf("\"%s\":[", key);
  for (uint32_t at = 0; at < list.count; at++) {
    navpack_pair pair;
    if (!navpack_get_pair(pack, list.first + at, &pair)) abort();
    printf("{");
    text("key", pair.key);
    text("text", pair.text);
    printf("\"type\":%d,\"number\":%.17g},", (int)pair.type, pair.number);
  }
  printf("],");
}

static void waypoints(const navpack *pack) {
  navpack_waypoint waypoint;
  printf("\"waypoints\":[");
  for (uint32_t index = 0; navpack_get_waypoint(pack, index, &waypoint); index++) {
    placed(&waypoint.placed);
    pairs(pack, "info", waypoint.info);
    printf("\"tags\":[");
    for (uint32_t at = 0; at < waypoint.tags.count; at++) {
      navpack_text tag;
      if (!navpack_get_tag(pack, waypoint.tags.first + at, &tag)) abort();
      printf("{");
      text("tag", tag);
      printf("},");
    }
    printf("],\"commands\":[");
    for (uint32_t at = 0; at < waypoint.commands.count; at++) {
      navpack_command command;
      if (!navpack_get_command(pack, waypoint.commands.first + at, &command)) abort();
      printf("{");
      text("do", command.name);
      pairs(pack, "arguments", command.arguments);
      printf("},");
    }
    printf("]},");
  }
  printf("],");
}

static void groups(const navpack *pack) {
  navpack_group group;
  printf("\"groups\":[");
  for (uint32_t index = 0; navpack_get_group(pack, index, &group); index++) {
    printf("{");
    text("id", group.id);
    text("name", group.name);
    printf("\"mode\":%d,\"stops\":[", (int)group.mode);
    for (uint32_t at = 0; at < group.stops.count; at++) {
      uint32_t stop;
      if (!navpack_get_stop(pack, group.stops.first + at, &stop)) abort();
      printf("%u,", stop);
    }
    printf("]},");
  }
  printf("],");
}

static void npcs(const navpack *pack) {
  navpack_npc npc;
  printf("\"npcs\":[");
  for (uint32_t index = 0; navpack_get_npc(pack, index, &npc); index++) {
    placed(&npc.placed);
    text("agent", npc.agent);
    text("prefab", npc.prefab);
    text("faction", npc.faction);
    printf("\"speed\":%.17g,\"patrol\":%d,\"start\":%d},", npc.speed, (int)npc.patrol, (int)npc.start);
  }
  printf("],");
}

static void obstacles(const navpack *pack) {
  navpack_destructible item;
  navpack_cover cover;
  navpack_gate gate;
  navpack_pickup pickup;
  printf("\"destructibles\":[");
  for (uint32_t index = 0; navpack_get_destructible(pack, index, &item); index++) {
    placed(&item.placed);
    text("prefab", item.prefab);
    point("size", item.size);
    printf("\"health\":%.17g,\"flammable\":%d,", item.health, item.flammable);
    printf("\"blast\":[%d,%.17g,%.17g]},", item.explodes, item.blast_radius, item.blast_damage);
  }
  printf("],\"cover\":[");
  for (uint32_t index = 0; navpack_get_cover(pack, index, &cover); index++) {
    placed(&cover.placed);
    text("object", cover.object);
    printf("\"high\":%d,\"peek\":[%d,%d,%d]},", cover.high, cover.peek_left, cover.peek_right, cover.peek_over);
  }
  printf("],\"gates\":[");
  for (uint32_t index = 0; navpack_get_gate(pack, index, &gate); index++) {
    placed(&gate.placed);
    point("size", gate.size);
    printf("\"open\":%d,\"key\":%d},", gate.open, (int)gate.key);
  }
  printf("],\"pickups\":[");
  for (uint32_t index = 0; navpack_get_pickup(pack, index, &pickup); index++) {
    placed(&pickup.placed);
    text("text", pickup.text);
    text("weapon", pickup.weapon);
    text("holder", pickup.holder);
    printf("\"item\":%d,\"amount\":%d,\"respawn\":%.17g},", (int)pickup.item, (int)pickup.amount, pickup.respawn);
  }
  printf("],");
}

int main(void) {
  uint32_t size;
  while (fread(&size, sizeof size, 1, stdin) == 1) {
    /* One byte in, so that nothing is aligned, and with no byte after it for a stray read to land on. */
    uint8_t *block = (uint8_t *)malloc((size_t)size + 1);
    navpack pack;
    const char *scenario;
    size_t length;
    unsigned sum = 0;
    if (fread(block + 1, 1, size, stdin) != size) return 1;
    printf("{\"status\":%d,", (int)navpack_open(&pack, block + 1, size));
    waypoints(&pack);
    groups(&pack);
    npcs(&pack);
    obstacles(&pack);
    scenario = navpack_scenario(&pack, &length);
    for (size_t at = 0; at < length; at++) sum += (unsigned char)scenario[at];
    printf("\"scenarioSum\":%u,\"well\":%d}\n", sum, (int)navpack_find(&pack, NAVPACK_WAYPOINTS, "well"));
    free(block);
  }
  return 0;
}
