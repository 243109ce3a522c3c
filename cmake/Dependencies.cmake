# The libraries that poi2gltf links. The installed package reads this file too.
find_package(Threads REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(xxHash REQUIRED)
find_package(Utf8Proc REQUIRED)
find_package(PNG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(meshoptimizer CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)
