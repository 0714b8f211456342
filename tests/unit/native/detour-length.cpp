// Loads a set file into stock Detour, and prints the length of the path for each line of six numbers, or -1.
#include <DetourCommon.h>
#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

#include <fstream>
#include <iostream>
#include <vector>

namespace {

constexpr int kLongest = 2048;

template <class Value>
Value take(std::istream& file) {
  Value value{};
  file.read(reinterpret_cast<char*>(&value), sizeof value);
  return value;
}

bool load(const char* path, dtNavMesh& mesh) {
  std::ifstream file(path, std::ios::binary);
  file.ignore(8);
  const int tileCount = take<int>(file);
  const auto params = take<dtNavMeshParams>(file);
  if (!file || dtStatusFailed(mesh.init(&params))) return false;
  for (int tile = 0; tile < tileCount; tile++) {
    const auto reference = take<dtTileRef>(file);
    const int size = take<int>(file);
    auto* data = static_cast<unsigned char*>(dtAlloc(size, DT_ALLOC_PERM));
    file.read(reinterpret_cast<char*>(data), size);
    if (!file || dtStatusFailed(mesh.addTile(data, size, DT_TILE_FREE_DATA, reference, nullptr))) return false;
  }
  return true;
}

float lengthBetween(const dtNavMeshQuery& query, const float* from, const float* to) {
  const dtQueryFilter filter;
  const float reach[3] = {0.5f, 1, 0.5f};
  dtPolyRef first = 0, last = 0;
  float start[3], goal[3];
  query.findNearestPoly(from, reach, &filter, &first, start);
  query.findNearestPoly(to, reach, &filter, &last, goal);

  std::vector<dtPolyRef> corridor(kLongest);
  int count = 0;
  query.findPath(first, last, start, goal, &filter, corridor.data(), &count, kLongest);
  if (count == 0 || corridor[count - 1] != last) return -1;

  std::vector<float> corners(3 * kLongest);
  query.findStraightPath(start, goal, corridor.data(), count, corners.data(), nullptr, nullptr, &count, kLongest);
  float length = 0;
  for (int corner = 1; corner < count; corner++) length += dtVdist(&corners[3 * corner - 3], &corners[3 * corner]);
  return length;
}

}  // namespace

int main(int, char** arguments) {
  dtNavMesh mesh;
  dtNavMeshQuery query;
  if (!load(arguments[1], mesh) || dtStatusFailed(query.init(&mesh, 65535))) return 1;
  float ends[6];
  while (std::cin >> ends[0] >> ends[1] >> ends[2] >> ends[3] >> ends[4] >> ends[5]) {
    std::cout << lengthBetween(query, ends, ends + 3) << '\n';
  }
}
