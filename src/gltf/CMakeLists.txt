target_sources(poi2gltf PRIVATE axes.cpp glb.cpp json.cpp)
