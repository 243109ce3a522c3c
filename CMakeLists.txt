cmake_minimum_required(VERSION 3.21)
project(poi2gltf VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Converts 7 Days to Die .mesh files to glTF")

option(POI2GLTF_PROGRAM "Build the poi2gltf program" ${PROJECT_IS_TOP_LEVEL})
option(POI2GLTF_INSTALL "Make install and package rules" ${PROJECT_IS_TOP_LEVEL})
option(POI2GLTF_TESTS "Build the tests, the sample generator and the benchmarks" OFF)
option(POI2GLTF_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Targets.cmake)

add_subdirectory(src)
if(POI2GLTF_TESTS)
  enable_testing()
  add_subdirectory(samples/generator)
  add_subdirectory(tests)
endif()
