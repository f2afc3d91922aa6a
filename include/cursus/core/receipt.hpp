#pragma once

#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>

#include "cursus/core/json.hpp"

namespace cursus {

/// An order that stands: as it was typed, as it was understood, and as the engine takes it.
struct Reading {
  std::string source;
  std::string reading;
  Json order;
  bool at_once = false;  ///< it acts when it is received, and is no part of the sealed sheet
  std::string id;        ///< on its sheet
  std::string sentence;  ///< that gives it alone. The host asks the Language for it
  bool carried = false;  ///< the host put it on the sheet, for an order of an earlier turn that lasts
};

/// A legal order that may have been meant.
struct Suggestion {
  std::string sentence;
  Json order;
};

struct Problem {
  std::string source;
  std::string message;
  std::vector<Suggestion> suggestions;  ///< three at most, the likeliest first
};

/// A question in a text, answered from what its writer may see.
struct Answer {
  enum class About { game, deadline, map };

  std::string source;
  std::string text;
  About about = About::game;  ///< the host writes the text of the other two
};

/// A force that could have an order on this sheet, and has none.
struct Idle {
  std::string force;
  std::string at;  ///< the place's name
};

/// What a sheet does to its writer's money.
struct Budget {
  struct Line {
    std::string words;
    long amount = 0;  ///< negative if it is paid out
  };

  std::string unit;         ///< "RP"
  std::vector<Line> lines;  ///< they add up to what is left
};

/// How a text was read.
struct Receipt {
  std::vector<Reading> orders;
  std::vector<Problem> problems;
  std::vector<Problem> warnings;
  bool no_orders = false;    ///< the text says "No orders", which is an answer
  bool cancels_all = false;  ///< the text says "Cancel all orders", which matters to a mail
  std::vector<Idle> idle;
  std::optional<Budget> budget;
  std::vector<std::string> remarks;  ///< sentences that name something of the game, and were taken as talk
  std::vector<Answer> answers;
};

}  // namespace cursus
