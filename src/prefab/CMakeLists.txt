target_sources(poi2gltf PRIVATE atlas_folder.cpp atlas_layers.cpp atlas_table.cpp prefab.cpp xml.cpp)
