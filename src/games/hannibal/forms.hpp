#pragma once

#include "cursus/core/game_page.hpp"
#include "games/hannibal/model.hpp"

// The forms of the Battle page, and the sentences that they stand for.
namespace cursus::hannibal {

/// Filled in from the open battle, if there is one.
GamePage::Form set_up_form(const Pack& pack, const std::optional<Battle>& battle);
std::string set_up_sentences(const Pack& pack, const Entries& entries);

GamePage::Form lists_form(const Pack& pack, const Battle& battle);
std::string lists_sentences(const Pack& pack, const Battle& battle, const Entries& entries);

GamePage::Form result_form(const Pack& pack, const Battle& battle);
std::string result_sentences(const Pack& pack, const Battle& battle, const Entries& entries);

}  // namespace cursus::hannibal
