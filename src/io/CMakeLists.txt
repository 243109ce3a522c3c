target_sources(poi2gltf PRIVATE
  batch.cpp find.cpp inputs.cpp mark.cpp names.cpp read.cpp write.cpp
  os_posix.cpp)
