target_sources(poi2gltf PRIVATE png.cpp)
