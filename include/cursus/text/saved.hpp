#pragma once

#include <string>
#include <string_view>

// Files as people's programs save them. Each function keeps every line on its number. docs/designer/files.md
// says what is forgiven.
namespace cursus::text {

/// As UTF-8 with no byte-order mark, and with "\n" for each line break. It may be UTF-8, UTF-16 or UTF-32.
/// Any other encoding could only be guessed, so it gets a Refusal with `source` and the line.
std::string decoded(std::string_view bytes, std::string_view source);

/// JSON that was written by hand, as JSON proper: with straight quotes, keys in small letters, and no
/// comments, semicolons or commas after the last item. Whatever else is wrong with it is left for the parser.
std::string mended_json(std::string_view text);

/// A settings file with straight quotes round its values, and plain spaces between them.
std::string mended_toml(std::string_view text);

}  // namespace cursus::text
