#pragma once

#include <string_view>

// The kinds of journal entry, as they are stored and exported.
namespace cursus::host::entry_kind {

inline constexpr std::string_view start = "start";
inline constexpr std::string_view act = "act";
inline constexpr std::string_view time_limit = "time_limit";
inline constexpr std::string_view resolution = "resolution";
inline constexpr std::string_view amendment = "amendment";
inline constexpr std::string_view ending = "ending";
inline constexpr std::string_view note = "note";
inline constexpr std::string_view rewind = "rewind";
inline constexpr std::string_view undo = "undo";

constexpr bool goes_back(std::string_view kind) { return kind == rewind || kind == undo; }

}  // namespace cursus::host::entry_kind
