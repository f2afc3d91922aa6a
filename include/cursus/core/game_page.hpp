#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/field.hpp"
#include "cursus/core/json.hpp"

// A rule set's own pages, as plain text in a few shapes. The web and the mail lay them out, so that a rule
// set needs no template, route or style.
namespace cursus {

/// A form as it was filled in, by the keys of its fields. A flag that is set is "yes".
using Entries = std::map<std::string, std::string, std::less<>>;

struct GamePage {
  /// One tap sends the sentence, as the reader's own order that acts at once.
  struct Button {
    std::string label;
    std::string sentence;
    std::string note;  ///< small print: a limit, or the odds
  };
  struct Link {
    std::string label;
    std::string game_page;  ///< its id
  };
  struct Fieldset {
    std::string legend;
    std::vector<Field> fields;
  };
  struct Form {
    std::string id;
    std::vector<Fieldset> fieldsets;
    std::string button;
    /// What it answers, such as one battle. It is stale once this or the turn has changed. Empty if it
    /// answers nothing. Like all of a page, it holds only what the reader may see.
    std::string about;
  };
  struct Table {
    std::vector<std::string> head;
    std::vector<std::vector<std::string>> rows;  ///< each headed by its first cell
  };
  /// Whichever of these it has, in this order.
  struct Section {
    std::string heading;
    std::vector<std::string> paragraphs;
    std::vector<std::string> points;
    Table table;
    std::vector<Button> buttons;
    std::vector<Form> forms;
    std::vector<Link> links;
    bool folded = false;  ///< only its heading shows until it is tapped
    /// The same for its buttons. If it is empty, they answer the heading and the paragraphs.
    std::string about;
  };
  enum class Layout {
    page,
    sheet,      ///< to be printed
    projector,  ///< beside the map, filling a screen
  };

  std::string title;
  std::string lead;
  std::vector<Section> sections;
  Layout layout = Layout::page;
  bool live = false;  ///< it keeps itself up to date
  bool undo = false;  ///< it offers the coordinator to take back the last entry
};

/// A game's pages. Each answer holds only what `reader` may see. The reader may be the coordinator or a
/// spectator.
class GamePages {
 public:
  virtual ~GamePages() = default;

  /// Those that get a tab. The first is where the reader starts, and is what mail ends with.
  [[nodiscard]] virtual std::vector<GamePage::Link> tabs(std::string_view reader) const = 0;
  /// Throws a Refusal if the reader has no such page. An id has letters, digits and hyphens.
  [[nodiscard]] virtual GamePage game_page(std::string_view reader, std::string_view id) const = 0;
  /// The sentences that a form stands for. Throws a Refusal that names a field which is wrong.
  [[nodiscard]] virtual std::string sentences(std::string_view reader, std::string_view form,
                                              const Entries& entries) const = 0;
};

/// A calculator or a reference that anyone may use, with no campaign: /tools/ID and POST /api/v1/tools/ID.
struct Tool {
  std::string id;
  std::string title;
  std::string summary;
  /// With the answer, if its form has been filled in. Throws a Refusal for wrong entries, but never for none.
  GamePage (*page)(const Entries& entries);
  /// Null if it has no API. Throws a Refusal.
  Json (*answer)(const Input& question);
};

}  // namespace cursus
