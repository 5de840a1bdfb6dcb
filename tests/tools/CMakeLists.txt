parlor_script_test(layers layers_test.py)
