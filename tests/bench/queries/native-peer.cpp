// Times stock Detour on a set file. Reads six numbers a query, and prints "LENGTH MICROSECONDS" for each, with a
// length of -1 where the path stops short. All queries are run once beforehand, to warm the caches.
#include <DetourAlloc.h>
#include <DetourCommon.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include <array>
#include <chrono>
#include <fstream>
#include <iostream>
#include <vector>

using Ends = std::array<float, 6>;

constexpr int kMostNodes = 65535;
constexpr int kMostPolygons = 1024;

template <typename Record>
static Record readRecord(std::istream& file) {
  Record record{};
  file.read(reinterpret_cast<char*>(&record), sizeof record);
  return record;
}

static bool loadSet(std::istream& file, dtNavMesh& mesh) {
  struct SetHeader { int magic, version, tileCount; dtNavMeshParams params; };
  struct TileHeader { dtTileRef ref; int size; };
  const auto header = readRecord<SetHeader>(file);
  if (!file || dtStatusFailed(mesh.init(&header.params))) return false;
  for (int index = 0; index < header.tileCount; index++) {
    const auto tile = readRecord<TileHeader>(file);
    auto* data = static_cast<unsigned char*>(dtAlloc(tile.size, DT_ALLOC_PERM));
    file.read(reinterpret_cast<char*>(data), tile.size);
    if (!file || dtStatusFailed(mesh.addTile(data, tile.size, DT_TILE_FREE_DATA, tile.ref, nullptr))) return false;
  }
  return true;
}

static float pathLength(const dtNavMeshQuery& query, const Ends& ends) {
  static dtPolyRef corridor[kMostPolygons];
  static float corners[3 * kMostPolygons];
  const dtQueryFilter filter;
  const float halfExtents[] = {1, 1, 1};
  dtPolyRef polygons[2] = {0, 0};
  float snapped[2][3];
  for (int end = 0; end < 2; end++) {
    query.findNearestPoly(&ends[3 * end], halfExtents, &filter, &polygons[end], snapped[end]);
  }

  int polygonCount = 0;
  query.findPath(polygons[0], polygons[1], snapped[0], snapped[1], &filter, corridor, &polygonCount, kMostPolygons);
  if (polygonCount == 0 || corridor[polygonCount - 1] != polygons[1]) return -1;

  int cornerCount = 0;
  query.findStraightPath(snapped[0], snapped[1], corridor, polygonCount, corners, nullptr, nullptr, &cornerCount, kMostPolygons);
  float length = 0;
  for (int corner = 1; corner < cornerCount; corner++) length += dtVdist(&corners[3 * corner - 3], &corners[3 * corner]);
  return length;
}

int main(int argumentCount, char** arguments) {
  std::ifstream file(argumentCount == 2 ? arguments[1] : "", std::ios::binary);
  dtNavMesh mesh;
  dtNavMeshQuery query;
  if (!loadSet(file, mesh) || dtStatusFailed(query.init(&mesh, kMostNodes))) {
    std::cerr << "Detour cannot load the mesh.\n";
    return 2;
  }

  std::vector<Ends> queries;
  for (Ends ends; std::cin >> ends[0] >> ends[1] >> ends[2] >> ends[3] >> ends[4] >> ends[5];) queries.push_back(ends);
  for (const Ends& ends : queries) pathLength(query, ends);
  for (const Ends& ends : queries) {
    const auto started = std::chrono::steady_clock::now();
    const float length = pathLength(query, ends);
    const std::chrono::duration<double, std::micro> spent = std::chrono::steady_clock::now() - started;
    std::cout << length << ' ' << spent.count() << '\n';
  }
}
