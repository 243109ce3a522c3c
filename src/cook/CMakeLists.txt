target_sources(poi2gltf PRIVATE
  cook.cpp
  encode.cpp
  order.cpp)
