poi2gltf_add_tests(mesh bad_input_test.cpp parse_test.cpp samples_test.cpp)
