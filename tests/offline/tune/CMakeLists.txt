parlor_script_test(tune tune_test.py)
