target_sources(poi2gltf PRIVATE
  cook.cpp
  encode.cpp
  options.cpp
  order.cpp)
