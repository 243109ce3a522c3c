target_sources(poi2gltf PRIVATE convert.cpp exact_model.cpp outputs.cpp payload.cpp)
