#pragma once

#include <string>

#include "cursus/core/game.hpp"

namespace cursus::host {

/// Gives "Hi Bob," and "Regards" paragraphs of their own, lest they be read as part of a wrapped sentence.
std::string with_courtesies_apart(std::string text);

/// Less web and mail addresses, if pieces of them would be taken for faulty orders.
std::string without_addresses(const Game& game, const Seat& seat, const std::string& text);

/// Less the sentences below "Regards" that only look like faulty orders, such as a job title.
std::string without_signature(const Game& game, const Seat& seat, const std::string& text);

}  // namespace cursus::host
