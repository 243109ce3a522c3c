add_library(poi2gltf_generator STATIC builder.cpp buildings.cpp encode.cpp)
target_include_directories(poi2gltf_generator PUBLIC ..)
target_link_libraries(poi2gltf_generator PUBLIC poi2gltf PRIVATE poi2gltf_internal)
