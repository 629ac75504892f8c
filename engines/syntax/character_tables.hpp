// ICU's tables of names and of compatibility forms, which the engines share as one file.
#pragma once

namespace pyassay::syntax {

// Call it before asking ICU for a name, or for NFKC or NFKD. If the installation lacks the file,
// this says so and ends the process, since ICU would answer that no character has a name.
void load_character_tables();

}  // namespace pyassay::syntax
