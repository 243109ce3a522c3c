poi2gltf_add_tests(prefab atlas_test.cpp png_test.cpp prefab_test.cpp)
