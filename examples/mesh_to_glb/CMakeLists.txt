cmake_minimum_required(VERSION 3.21)
project(mesh_to_glb LANGUAGES CXX)

set(POI2GLTF_GIT_URL "" CACHE STRING "Where to fetch poi2gltf from. Empty to use an installed one.")
set(POI2GLTF_GIT_TAG main CACHE STRING "The branch, tag or commit to fetch")

if(POI2GLTF_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(poi2gltf GIT_REPOSITORY ${POI2GLTF_GIT_URL} GIT_TAG ${POI2GLTF_GIT_TAG})
  FetchContent_MakeAvailable(poi2gltf)
else()
  find_package(poi2gltf 1 REQUIRED)
endif()

add_executable(mesh_to_glb main.cpp)
target_link_libraries(mesh_to_glb PRIVATE poi2gltf::poi2gltf)
