# The tests that CPython 3.12.1 passes in the core modules of its Lib/test, and vm and tree do not.
# scripts/regression-tests reads this; see docs/regression-tests.md.
expectations:
  - suite: lib-test
    name: test_syntax.py::test.test_syntax
    reason: Expects 3.12.1's messages for a stray star; ours are those of later 3.12 releases
  - suite: lib-test
    name: test_ast.py::test.test_ast.AST_Tests.test_parenthesized_with_feature_version
    reason: Later 3.12 releases accept this syntax for feature_version 3.8, and so do we
  - suite: lib-test
    name: test_peepholer.py::test.test_peepholer.DirectCfgOptimizerTests.test_conditional_jump_backward_const_condition
    reason: Calls CPython's optimiser through _testinternalcapi
  - suite: lib-test
    name: test_peepholer.py::test.test_peepholer.DirectCfgOptimizerTests.test_conditional_jump_backward_non_const_condition
    reason: Calls CPython's optimiser through _testinternalcapi
  - suite: lib-test
    name: test_peepholer.py::test.test_peepholer.DirectCfgOptimizerTests.test_conditional_jump_forward_const_condition
    reason: Calls CPython's optimiser through _testinternalcapi
  - suite: lib-test
    name: test_peepholer.py::test.test_peepholer.DirectCfgOptimizerTests.test_conditional_jump_forward_non_const_condition
    reason: Calls CPython's optimiser through _testinternalcapi
  - suite: lib-test
    name: test_peepholer.py::test.test_peepholer.DirectCfgOptimizerTests.test_no_unsafe_static_swap
    reason: Calls CPython's optimiser through _testinternalcapi
  - suite: lib-test
    name: test_peepholer.py::test.test_peepholer.DirectCfgOptimizerTests.test_only_one_push_null_per_load_global
    reason: Calls CPython's optimiser through _testinternalcapi
  - suite: lib-test
    name: test_peepholer.py::test.test_peepholer.TestMarkingVariablesAsUnKnown.test_setting_lineno_no_undefined
    reason: Jumps by setting f_lineno
  - suite: lib-test
    name: test_peepholer.py::test.test_peepholer.TestMarkingVariablesAsUnKnown.test_setting_lineno_one_undefined
    reason: Jumps by setting f_lineno
  - suite: lib-test
    name: test_peepholer.py::test.test_peepholer.TestMarkingVariablesAsUnKnown.test_setting_lineno_two_undefined
    reason: Jumps by setting f_lineno
  - suite: lib-test
    name: test_class.py::test.test_class.ClassTests.testHasAttrString
    reason: Needs _testcapi, which tests CPython's C API
  - suite: lib-test
    name: test_descr.py::test.test_descr.ClassPropertiesAndMethods.test_bpo25750
    reason: Needs _testcapi, which tests CPython's C API
  - suite: lib-test
    name: test_descr.py::test.test_descr.ClassPropertiesAndMethods.test_descrdoc
    reason: Expects the words of one of CPython's docstrings
  - suite: lib-test
    name: test_descr.py::test.test_descr.ClassPropertiesAndMethods.test_restored_object_new
    reason: Marked as an expected failure for a bug in CPython that we do not have
  - suite: lib-test
    name: test_descr.py::test.test_descr.ClassPropertiesAndMethods.test_vicious_descriptor_nonsense
    reason: Looking up an attribute does not call the __eq__ of a key that is not a str
  - suite: lib-test
    name: test_descr.py::test.test_descr.MiscTests.test_type_lookup_mro_reference
    reason: Looking up an attribute does not call the __eq__ of a key that is not a str
  - suite: lib-test
    name: test_generators.py::test.test_generators.SignalAndYieldFromTest.test_raise_and_yield_from
    reason: Needs _testcapi, which tests CPython's C API
  - suite: lib-test
    name: test_generators.py::test.test_generators.__test__.email
    reason: Expects the words of one of CPython's docstrings
  - suite: lib-test
    name: test_coroutines.py::test.test_coroutines.CoroutineTest.test_corotype_1
    reason: Expects the words of one of CPython's docstrings
  - suite: lib-test
    name: test_exceptions.py::test.test_exceptions.ExceptionTests.testSyntaxErrorOffset
    reason: Expects 3.12.1's column for an unknown future feature; ours is that of later 3.12 releases
  - suite: lib-test
    name: test_exceptions.py::test.test_exceptions.ExceptionTests.test_memory_error_in_subinterp
    reason: Needs _testcapi, which tests CPython's C API
  - suite: lib-test
    name: test_exception_group.py::test.test_exception_group.DeepRecursionInSplitAndSubgroup.test_deep_split
    reason: Expects 3.12.1's limit of 1,500 on native recursion; ours is 10,000, as in later releases
  - suite: lib-test
    name: test_exception_group.py::test.test_exception_group.DeepRecursionInSplitAndSubgroup.test_deep_subgroup
    reason: Expects 3.12.1's limit of 1,500 on native recursion; ours is 10,000, as in later releases
  - suite: lib-test
    name: test_int.py::test.test_int.IntStrDigitLimitsTests.test_denial_of_service_prevented_int_to_str
    skip: true
    reason: Timed, so its result depends on the machine
  - suite: lib-test
    name: test_int.py::test.test_int.IntStrDigitLimitsTests.test_denial_of_service_prevented_str_to_int
    skip: true
    reason: Timed, so its result depends on the machine
  - suite: lib-test
    name: test_int.py::test.test_int.IntStrDigitLimitsTests.test_int_max_str_digits_is_per_interpreter
    reason: Needs _testcapi, which tests CPython's C API
  - suite: lib-test
    name: test_int.py::test.test_int.IntSubclassStrDigitLimitsTests.test_denial_of_service_prevented_int_to_str
    skip: true
    reason: Timed, so its result depends on the machine
  - suite: lib-test
    name: test_int.py::test.test_int.IntSubclassStrDigitLimitsTests.test_denial_of_service_prevented_str_to_int
    skip: true
    reason: Timed, so its result depends on the machine
  - suite: lib-test
    name: test_int.py::test.test_int.IntSubclassStrDigitLimitsTests.test_int_max_str_digits_is_per_interpreter
    reason: Needs _testcapi, which tests CPython's C API
  - suite: lib-test
    name: test_long.py::test.test_long.LongTest.test___sizeof__
    reason: Expects the sizes of CPython's objects
  - suite: lib-test
    name: test_float.py::test.test_float.IEEEFormatTestCase.test_serialized_float_rounding
    reason: Needs _testcapi, which tests CPython's C API
  - suite: lib-test
    name: test_unicode.py::test.test_unicode.UnicodeTest.test_raiseMemError
    reason: Expects the sizes of CPython's objects
  - suite: lib-test
    name: test_bytes.py::test.test_bytes.ByteArrayTest.test_delitem
    reason: Needs _testcapi, which tests CPython's C API
  - suite: lib-test
    name: test_bytes.py::test.test_bytes.ByteArrayTest.test_mutating_index
    reason: Needs _testcapi, which tests CPython's C API
  - suite: lib-test
    name: test_bytes.py::test.test_bytes.ByteArrayTest.test_setitem
    reason: Needs _testcapi, which tests CPython's C API
  - suite: lib-test
    name: test_bytes.py::test.test_bytes.ByteArrayTest.test_sq_item
    reason: Needs _testcapi, which tests CPython's C API
  - suite: lib-test
    name: test_bytes.py::test.test_bytes.BytesTest.test_from_format
    reason: Calls CPython's C API through ctypes
  - suite: lib-test
    name: test_bytes.py::test.test_bytes.BytesTest.test_sq_item
    reason: Needs _testcapi, which tests CPython's C API
  - suite: lib-test
    name: test_list.py::test.test_list.ListTest.test_repr_deep
    reason: Expects 3.12.1's limit of 1,500 on native recursion; ours is 10,000, as in later releases
  - suite: lib-test
    name: test_dict.py::test.test_dict.DictTest.test_repr_deep
    reason: Expects 3.12.1's limit of 1,500 on native recursion; ours is 10,000, as in later releases
  - suite: lib-test
    name: test_builtin.py::builtins.bin
    reason: Runs the examples in one of CPython's docstrings; ours have none
  - suite: lib-test
    name: test_builtin.py::builtins.bytearray.hex
    reason: Runs the examples in one of CPython's docstrings; ours have none
  - suite: lib-test
    name: test_builtin.py::builtins.bytes.hex
    reason: Runs the examples in one of CPython's docstrings; ours have none
  - suite: lib-test
    name: test_builtin.py::builtins.float.as_integer_ratio
    reason: Runs the examples in one of CPython's docstrings; ours have none
  - suite: lib-test
    name: test_builtin.py::builtins.float.fromhex
    reason: Runs the examples in one of CPython's docstrings; ours have none
  - suite: lib-test
    name: test_builtin.py::builtins.float.hex
    reason: Runs the examples in one of CPython's docstrings; ours have none
  - suite: lib-test
    name: test_builtin.py::builtins.hex
    reason: Runs the examples in one of CPython's docstrings; ours have none
  - suite: lib-test
    name: test_builtin.py::builtins.int
    reason: Runs the examples in one of CPython's docstrings; ours have none
  - suite: lib-test
    name: test_builtin.py::builtins.int.as_integer_ratio
    reason: Runs the examples in one of CPython's docstrings; ours have none
  - suite: lib-test
    name: test_builtin.py::builtins.int.bit_count
    reason: Runs the examples in one of CPython's docstrings; ours have none
  - suite: lib-test
    name: test_builtin.py::builtins.int.bit_length
    reason: Runs the examples in one of CPython's docstrings; ours have none
  - suite: lib-test
    name: test_builtin.py::builtins.memoryview.hex
    reason: Runs the examples in one of CPython's docstrings; ours have none
  - suite: lib-test
    name: test_builtin.py::builtins.oct
    reason: Runs the examples in one of CPython's docstrings; ours have none
  - suite: lib-test
    name: test_builtin.py::builtins.zip
    reason: Runs the examples in one of CPython's docstrings; ours have none
