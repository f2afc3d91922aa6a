#pragma once

#include "cursus/core/dice.hpp"
#include "cursus/core/digest.hpp"

namespace cursus {

/// The dice that anyone can check: each roll is an HMAC of its key. See docs/programmer/dice.md.
class KeyedDice final : public Dice {
 public:
  KeyedDice(const Secret& turn, const Secret& hidden)
      : turn_(turn), hidden_(hidden), turn_hmac_(turn), hidden_hmac_(hidden) {}

  std::vector<int> roll(const Cup& cup, std::string_view key, int count) override;
  std::vector<int> shuffle(const Cup& cup, std::string_view key, int count) override;
  [[nodiscard]] std::string commitment(const Cup& cup) const override;
  [[nodiscard]] std::string reveal(const Cup& cup) const override;

 private:
  [[nodiscard]] Secret secret(const Cup& cup) const;
  [[nodiscard]] Hmac hmac(const Cup& cup) const;

  Secret turn_;
  Secret hidden_;
  Hmac turn_hmac_;
  Hmac hidden_hmac_;
};

}  // namespace cursus
