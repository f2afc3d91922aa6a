#pragma once

#include <map>
#include <numeric>
#include <stdexcept>

#include "cursus/core/dice.hpp"
#include "scenarios/case_file.hpp"

namespace cursus::scenarios {

/// Dice that show what a case names, and no others.
class NamedDice final : public Dice {
 public:
  /// "activation/rome/Army-1 = 5 6;  siege/pontus/rome = 6 1*4"
  void name(const std::string& rolls) {
    for (const std::string& roll : items_in(rolls, ";")) {
      const auto [key, faces] = cut(roll, "=");
      for (const std::string& face : items_in(faces, " ")) {
        const auto [die, times] = cut(face, "*");
        named_[key].insert(named_[key].end(), times.empty() ? 1 : std::stoul(times), std::stoi(die));
      }
    }
  }

  void require_all_used() const {
    if (!named_.empty())
      throw std::runtime_error("the roll " + named_.begin()->first + " was named and not used");
  }

  std::vector<int> roll(const Cup& /*cup*/, std::string_view key, int count) override {
    const std::string name = cut(std::string(key), "/").second;
    const auto dice = named_.extract(name);
    if (dice.empty() || std::ssize(dice.mapped()) != count) {
      throw std::runtime_error("the case names no roll " + name + " of " + std::to_string(count) + " dice");
    }
    return dice.mapped();
  }

  std::vector<int> shuffle(const Cup& /*cup*/, std::string_view /*key*/, int count) override {
    std::vector<int> order(static_cast<std::size_t>(count));
    std::iota(order.begin(), order.end(), 0);
    return order;
  }

  [[nodiscard]] std::string commitment(const Cup& cup) const override { return "commitment to " + cup.name; }
  [[nodiscard]] std::string reveal(const Cup& cup) const override { return "secret of " + cup.name; }

 private:
  std::map<std::string, std::vector<int>> named_;
};

}  // namespace cursus::scenarios
