#pragma once

#include "generator/encode.hpp"

// Asymmetric buildings, whose lowest corner is where the game puts a prefab's: (-size x / 2, 4, -size z / 2).
namespace poi2gltf::generator {

MeshData farmhouse(int version = 6);     // 18 x 11 x 14 m
MeshData chapel(int version = 5);        // 12 x 20 x 22 m
MeshData water_tower(int version = 3);   // 12 x 16 x 9 m
MeshData corner_store(int version = 7);  // 20 x 10 x 16 m, with a sign

// Towers of random heights and textures on a square of lots. A lot takes about 250 kB in version 6.
MeshData town(int lots, unsigned seed = 1, int version = 6);

}  // namespace poi2gltf::generator
