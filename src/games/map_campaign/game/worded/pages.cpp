// The table-top's pages and the desk's forms, in the pack's words.

#include <nlohmann/json.hpp>

#include "cursus/text/tokens.hpp"
#include "games/map_campaign/game/worded/wording.hpp"

namespace cursus::map_campaign {
namespace {

class WordedTabletop final : public Tabletop {
 public:
  WordedTabletop(std::shared_ptr<const Tabletop> plain, Wording wording)
      : plain_(std::move(plain)), wording_(std::move(wording)) {}

  [[nodiscard]] Json armies(std::string_view reader) const override {
    return page_from([&] { return plain_->armies(reader); });
  }
  [[nodiscard]] Json picker(std::string_view reader, const Selection& selection) const override {
    return page_from([&] { return plain_->picker(reader, selection); });
  }
  [[nodiscard]] Json cards(std::string_view reader) const override {
    return page_from([&] { return plain_->cards(reader); });
  }
  [[nodiscard]] Json battles(std::string_view reader) const override {
    return page_from([&] { return plain_->battles(reader); });
  }
  [[nodiscard]] Json battle(std::string_view reader, std::string_view id) const override {
    return page_from([&] { return plain_->battle(reader, id); });
  }
  [[nodiscard]] Json roll_of_honour() const override {
    return page_from([&] { return plain_->roll_of_honour(); });
  }
  [[nodiscard]] std::vector<std::string> petition_words() const override {
    std::vector<std::string> words = plain_->petition_words();
    const std::string own = text::folded(wording_(std::string("Laurels")));
    words.push_back(own.substr(0, own.find(' ')));
    return words;
  }
  [[nodiscard]] std::string treasury(std::string_view reader) const override {
    return wording_(plain_->treasury(reader));
  }
  [[nodiscard]] std::string naming(std::string_view id, std::string_view name) const override {
    return plain_->naming(id, name);
  }
  [[nodiscard]] std::string battle_of(std::string_view prompt) const override {
    return plain_->battle_of(prompt);
  }
  [[nodiscard]] Json order_for(const BattleAnswer& answer) const override {
    return wording_.guarding([&] { return plain_->order_for(answer); });
  }

 private:
  [[nodiscard]] Json page_from(const std::function<Json()>& make) const {
    return wording_.page(wording_.guarding(make));
  }

  std::shared_ptr<const Tabletop> plain_;
  Wording wording_;
};

class WordedCorrections final : public Corrections {
 public:
  WordedCorrections(std::shared_ptr<const Corrections> plain, Wording wording)
      : plain_(std::move(plain)), wording_(std::move(wording)) {}

  [[nodiscard]] std::vector<Form> forms() const override {
    std::vector<Form> all = plain_->forms();
    for (Form& form : all) {
      wording_.change(form.title);
      wording_.change(form.help);
      for (Field& field : form.fields) wording_.change(field);
    }
    return all;
  }

  [[nodiscard]] Json position(std::string_view form, const Entries& entries) const override {
    return wording_.guarding([&] { return plain_->position(form, entries); });
  }

 private:
  std::shared_ptr<const Corrections> plain_;
  Wording wording_;
};

}  // namespace

std::shared_ptr<const Tabletop> worded_tabletop(std::shared_ptr<const Tabletop> plain, Wording wording) {
  return std::make_shared<WordedTabletop>(std::move(plain), std::move(wording));
}

std::shared_ptr<const Corrections> worded_corrections(std::shared_ptr<const Corrections> plain,
                                                      Wording wording) {
  return std::make_shared<WordedCorrections>(std::move(plain), std::move(wording));
}

}  // namespace cursus::map_campaign
