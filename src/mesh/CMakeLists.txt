target_sources(poi2gltf PRIVATE bounds.cpp cursor.cpp foreign.cpp parse.cpp)
