add_library(poi2gltf STATIC)
add_library(poi2gltf::poi2gltf ALIAS poi2gltf)
set_target_properties(poi2gltf PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
target_compile_features(poi2gltf PUBLIC cxx_std_20)
target_include_directories(poi2gltf PUBLIC
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(poi2gltf PRIVATE $<BUILD_INTERFACE:poi2gltf_internal> ${POI2GLTF_LINKED_LIBRARIES})

add_subdirectory(mesh)
add_subdirectory(io)
add_subdirectory(png)
add_subdirectory(prefab)
add_subdirectory(gltf)
add_subdirectory(convert)
poi2gltf_unity_by_folder(poi2gltf)

if(POI2GLTF_PROGRAM)
  add_subdirectory(cli)
endif()
