target_sources(poi2gltf PRIVATE
  canvas.cpp
  chain.cpp
  fit.cpp
  grow.cpp
  layering.cpp
  measure.cpp
  ranking.cpp
  select.cpp
  solid.cpp)
