include(${CMAKE_CURRENT_LIST_DIR}/SystemLibrary.cmake)
poi2gltf_find_system_library(Utf8Proc utf8proc.h utf8proc)
