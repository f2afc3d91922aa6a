#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/game_page.hpp"
#include "cursus/core/prospectus.hpp"

// Programs are told keys and paths, and people the labels of the form that they filled in.
namespace cursus {

/// "Syria lost" for "syria-lost", where no form is at hand.
std::string label_from_key(std::string_view key);

/// A refusal's message, with the label of one of `fields` in place of a key or a path.
std::string labelled(const Refusal& refusal, const std::vector<Field>& fields = {});
std::vector<Field> fields_of(const GamePage& game_page, std::string_view form);

/// “Game years to play” is now 2 (it was none). `was` may be empty.
std::string option_changed(const std::vector<Field>& questions, std::string_view key, std::string_view now,
                           std::string_view was);
/// Puts that in place of each such sentence as version 0.1.0 wrote it, with the option's key.
std::string with_options_labelled(const std::vector<Field>& questions, std::string text);

}  // namespace cursus
