// The native modules. Each line names a NativeModule that one file in this folder defines.
MODULE(bisect_module)
MODULE(ast_module)
MODULE(marshal_module)
MODULE(opcode_module)
MODULE(sre_module)
