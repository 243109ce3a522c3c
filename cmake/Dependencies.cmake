find_package(Threads REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(xxHash REQUIRED)
find_package(PNG REQUIRED)
find_package(fmt CONFIG REQUIRED)
find_package(meshoptimizer CONFIG REQUIRED)
find_package(pugixml CONFIG REQUIRED)

# Header-only, so a user of the installed library does not need them.
find_package(nlohmann_json 3.9 CONFIG REQUIRED)
find_package(Utf8Cpp REQUIRED)
if(POI2GLTF_PROGRAM)
  find_package(CLI11 2 CONFIG REQUIRED)
endif()
