target_sources(poi2gltf PRIVATE
  canvas.cpp
  chain.cpp
  core.cpp
  fields.cpp
  fit.cpp
  grow.cpp
  hull.cpp
  layering.cpp
  measure.cpp
  paint.cpp
  pieces.cpp
  ranking.cpp
  select.cpp
  smoothing.cpp
  solid.cpp
  thinning.cpp
  widening.cpp)
