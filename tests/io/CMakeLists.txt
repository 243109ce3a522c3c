poi2gltf_add_tests(io batch_test.cpp files_test.cpp find_test.cpp)
