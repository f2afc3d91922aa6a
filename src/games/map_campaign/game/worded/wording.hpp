#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cursus/core/corrections.hpp"
#include "cursus/core/event.hpp"
#include "cursus/core/field.hpp"
#include "cursus/core/misreading.hpp"
#include "cursus/core/rewording.hpp"
#include "cursus/core/tabletop.hpp"
#include "games/map_campaign/model/state.hpp"

namespace cursus::map_campaign {

/// Puts the pack's words into the texts of one answer, and leaves what people wrote as it is.
class Wording {
 public:
  explicit Wording(const Pack& pack) : words_(pack.words) {}

  /// Keeps the names that players have given, and their objections.
  Wording& keeping(const Pack& pack, const State& state, std::string_view reader = "");
  /// Keeps the player's own words in an order.
  Wording& keeping_order(const Json& order);
  /// Keeps whatever is quoted from this text.
  Wording& keeping_typed(std::string_view text);

  void change(std::string& text) const { text = words_->text(text, typed_); }
  void change(Field& field) const;
  [[nodiscard]] std::string operator()(std::string_view text) const { return words_->text(text, typed_); }
  [[nodiscard]] Events operator()(Events events) const;
  /// The values for a page, but for its ids and keys.
  [[nodiscard]] Json page(Json values) const;

  /// Calls `work`, and rewords its Refusal. One about JSON names keys, which do not change.
  auto guarding(const auto& work) const {
    try {
      return work();
    } catch (const Misreading&) {
      throw;
    } catch (const Refusal& refusal) {
      throw Refusal(refusal.cause(), (*this)(refusal.what()));
    }
  }

 private:
  void keep(const std::string& own, std::initializer_list<std::string_view> settings);

  std::shared_ptr<const Rewording> words_;
  Rewording::Typed typed_;
};

// pages.cpp
std::shared_ptr<const Tabletop> worded_tabletop(std::shared_ptr<const Tabletop> plain, Wording wording);
std::shared_ptr<const Corrections> worded_corrections(std::shared_ptr<const Corrections> plain,
                                                      Wording wording);

}  // namespace cursus::map_campaign
