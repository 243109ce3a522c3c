poi2gltf_add_tests(cli convert_test.cpp extreme_test.cpp inspect_test.cpp survive_test.cpp usage_test.cpp)
add_dependencies(cli_tests poi2gltf_cli)
