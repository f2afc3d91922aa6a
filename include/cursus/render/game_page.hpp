#pragma once

#include "cursus/core/game_page.hpp"

namespace cursus::render {

/// Each with its "value", its "words" and whether it is "chosen".
Json choices_json(const Field& field, std::string_view chosen);

/// For the API and for templates. What is in `typed` outranks the value of a field of the form `posted`.
Json game_page_json(const GamePage& game_page, std::string_view posted = "", const Entries& typed = {});

}  // namespace cursus::render
