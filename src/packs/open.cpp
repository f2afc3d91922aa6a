#include <algorithm>
#include <filesystem>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "cursus/core/strings.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/packs/pack.hpp"
#include "cursus/packs/sheets.hpp"
#include "cursus/render/picture.hpp"
#include "cursus/text/charsets.hpp"
#include "cursus/text/saved.hpp"
#include "cursus/text/tokens.hpp"
#include "packs/tables.hpp"
#include "packs/zip.hpp"

namespace cursus::packs {
namespace {

constexpr int longest_picture_side = 2400;
constexpr std::size_t most_text_megabytes = 16;

enum class FileKind { text, workbook, picture, other };

std::string stem_of(const std::string& name) { return name.substr(0, name.rfind('.')); }

bool is_table(std::string_view stem) { return text::columns_of(stem) != nullptr; }

/// A table that is saved with tabs is kept under the name of one with commas.
std::string name_in_pack(std::string_view saved_as) {
  const std::string name = lower_case(text::valid_utf8(saved_as));
  return name.ends_with(".tsv") && is_table(stem_of(name)) ? stem_of(name) + ".csv" : name;
}

FileKind kind_of(const std::string& name) {
  const auto ends_in = [&](std::initializer_list<std::string_view> endings) {
    return std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); });
  };
  if (ends_in({".json", ".csv", ".md"})) return FileKind::text;
  if (ends_in({".xlsx", ".xlsm", ".ods", ".xls", ".numbers"})) return FileKind::workbook;
  if (ends_in(
          {".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".heic", ".avif", ".svg"}) ||
      name == "map.pdf")
    return FileKind::picture;
  return FileKind::other;
}

bool has_litter(std::string_view path) {
  return std::ranges::any_of(std::filesystem::path(path),
                             [](const auto& step) { return is_litter(step.string()); });
}

/// Without litter, and without the folders round the one that holds the pack.
Files unwrapped(Files saved) {
  std::erase_if(saved, [](const auto& file) { return has_litter(file.first); });
  while (!saved.empty()) {
    const std::string top = saved.begin()->first.substr(0, saved.begin()->first.find('/') + 1);
    if (top.empty() || !saved.rbegin()->first.starts_with(top)) break;
    Files inner;
    for (auto& [path, bytes] : saved) inner[path.substr(top.size())] = std::move(bytes);
    saved = std::move(inner);
  }
  return saved;
}

class Opener {
 public:
  Opened open(Files saved, std::string_view name) {
    std::map<FileKind, Files> sorted;
    std::set<std::string> folders;
    for (auto& [path, bytes] : unwrapped(std::move(saved))) {
      const std::string known_as = name_in_pack(path);
      if (const std::size_t slash = path.find('/'); slash != std::string::npos) {
        const std::string folder = text::valid_utf8(path.substr(0, slash));
        if (folders.insert(folder).second)
          warn(folder, "This folder is not read. A pack's files lie side by side.");
      } else if (!sorted[kind_of(known_as)].emplace(known_as, std::move(bytes)).second) {
        refuse(known_as, "Two files would have this name. Keep one.");
      }
    }
    for (const auto& file : sorted[FileKind::text]) attempt([&] { take_text(file.first, file.second); });
    for (const auto& [file, bytes] : sorted[FileKind::workbook]) take_workbook(file, bytes);
    take_selector_lists();
    take_picture(sorted[FileKind::picture]);
    for (const auto& [file, bytes] : sorted[FileKind::other])
      warn(file, "This file is no part of a pack, and is left out.");
    if (has_places() && !pack_.files.contains("pack.json"))
      pack_.files["pack.json"] = Json{{"name", text::valid_utf8(name)}}.dump();
    return std::move(pack_);
  }

 private:
  [[nodiscard]] bool has_places() const {
    return pack_.files.contains("places.csv") && !pack_.files.contains("map.json");
  }
  void warn(const std::string& file, std::string why) {
    pack_.faults.push_back({.file = file, .message = std::move(why), .warning = true});
  }
  void refuse(const std::string& file, std::string why) {
    pack_.faults.push_back({.file = file, .message = std::move(why)});
  }

  template <class Work>
  void attempt(const Work& work) {
    try {
      work();
    } catch (const Refusal& refusal) {
      add_faults(pack_.faults, refusal);
    }
  }

  void take_text(const std::string& file, const std::string& bytes) {
    if (bytes.size() > most_text_megabytes << 20U)
      throw Refusal(Cause::too_large, fmt::format("{} is too large: over {} MB.", file, most_text_megabytes));
    if (is_zip(bytes) && is_table(stem_of(file))) return take_workbook(file, bytes);
    std::string content;
    try {
      content = text::decoded(bytes, file);
    } catch (const Refusal& refusal) {
      add_faults(pack_.faults, refusal);
      // A guess is good enough to find its other faults by.
      content = text::in_utf8(bytes, "windows-1252");
      if (content.find('\0') != std::string::npos) return;
    }
    if (file.ends_with(".json") && is_selector_list(content)) selector_lists_[file] = content;
    pack_.files[file] = file.ends_with(".json") ? text::mended_json(content) : std::move(content);
  }

  void take_workbook(const std::string& file, const std::string& bytes) {
    const std::string table = stem_of(file);
    if (is_table(table) && pack_.files.contains(table + ".csv"))
      return warn(
          file,
          fmt::format("It is not read, as the pack has {}.csv. Keep the one that is up to date.", table));
    // A pack that is written in JSON may have had a club's own workbook beside it for years.
    if (!is_table(table) && pack_.files.contains("map.json"))
      return warn(file, "This workbook is no part of the pack, and is left out.");
    attempt([&] {
      const std::vector<Worksheet> sheets = read_workbook(bytes, file);
      const Worksheet* named = is_table(table) ? &worksheet_for(table, sheets, file) : nullptr;
      for (const Worksheet& sheet : sheets)
        take_worksheet(file, sheet, &sheet == named ? table : table_in(sheet), sheets.size() == 1);
    });
  }

  void take_worksheet(const std::string& file, const Worksheet& sheet, std::string_view table, bool alone) {
    const std::string kept_as = fmt::format("{}.csv", table);
    if (table.empty() || pack_.files.contains(kept_as)) {
      return warn(file, fmt::format("Its sheet {} is not read, as {}.", quoted_briefly(sheet.name),
                                    table.empty() ? "it is not Places, Factions or Lists"
                                                  : fmt::format("the pack has its {} already", table)));
    }
    pack_.files[kept_as] = text::decoded(sheet.csv, file);
    pack_.origins[kept_as] = alone ? file : fmt::format("{}, sheet {}", file, sheet.name);
  }

  void take_selector_lists() {
    for (const auto& list : selector_lists_) {
      const std::string& file = list.first;
      if (!has_places() && file != "lists.json") continue;
      pack_.files.erase(file);
      attempt([&] {
        text::Table table;
        if (pack_.files.contains("lists.csv"))
          table = read_sheet("lists", pack_.files.at("lists.csv"), "lists.csv");
        append_rows(table, selector_list(list.second, file));
        pack_.files["lists.csv"] = text::decoded(text::csv_of(table), file);
      });
    }
  }

  void take_picture(const Files& pictures) {
    const bool has_map =
        std::ranges::any_of(pictures, [](const auto& file) { return stem_of(file.first) == "map"; });
    std::string taken;
    for (const auto& [file, bytes] : pictures) {
      if (!has_places()) {
        warn(file, "A picture is used only with places.csv, so this one is left out.");
      } else if (stem_of(file) != "map") {
        warn(file, has_map ? "This picture is no part of a pack, and is left out."
                           : fmt::format("This picture is left out. If it is the map, call it map{}.",
                                         file.substr(file.rfind('.'))));
      } else if (!taken.empty()) {
        refuse(file, fmt::format("The pack has {} too, and can have only one picture. Keep one.", taken));
      } else {
        taken = file;
        attempt([&] { put_picture(pack_.files, pictures.at(taken), taken); });
      }
    }
  }

  Opened pack_;
  Files selector_lists_;  ///< unmended, as their keys are the units' names
};

/// Whether picture.json is still that of a picture which was scaled down when it first came.
bool was_scaled_from(const Files& pack, const render::Picture& picture) {
  const auto file = pack.find("picture.json");
  if (file == pack.end() || std::max(picture.given_width, picture.given_height) != longest_picture_side)
    return false;
  try {
    const Json json = parse_json(file->second, file->first);
    const Input size(json, file->first);
    const double ratio = size.at("width").real() / size.at("height").real();
    return std::abs(picture.given_width - ratio * picture.given_height) < 1 + ratio;
  } catch (const Refusal&) {
    return false;
  }
}

}  // namespace

bool is_litter(std::string_view name) {
  const std::string small = lower_case(text::valid_utf8(name));
  return small.starts_with('.') || small.starts_with('~') || small.ends_with('~') || small == "__macosx" ||
         small == "thumbs.db" || small == "desktop.ini" || small == "icon\r";
}

bool is_worth_reading(std::string_view name) {
  const std::string known_as = name_in_pack(name);
  const FileKind kind = kind_of(known_as);
  return kind == FileKind::picture ? stem_of(known_as) == "map" : kind != FileKind::other;
}

Opened open_pack(Files saved, std::string_view name) { return Opener().open(std::move(saved), name); }

Opened open_zip(std::string_view bytes, const std::string& source) {
  if (!is_zip(bytes))
    throw Refusal(Cause::malformed,
                  fmt::format("{} is not a zip. Zip the pack's folder, and send that.", source));
  Files saved = unzipped(bytes, source, most_pack_megabytes);
  // A workbook is a zip too, and may be the whole of a small pack.
  if (saved.contains("xl/workbook.xml") || saved.contains("content.xml"))
    saved = {{std::filesystem::path(source).filename().string(), std::string(bytes)}};
  return open_pack(std::move(saved), std::filesystem::path(source).stem().string());
}

void put_picture(Files& pack, std::string_view bytes, const std::string& source) {
  render::Picture picture = render::fresh_picture(bytes, source, longest_picture_side);
  if (!was_scaled_from(pack, picture))
    pack["picture.json"] =
        fmt::format("{{\"width\": {}, \"height\": {}}}\n", picture.given_width, picture.given_height);
  pack.erase("map.png");
  pack.erase("map.jpg");
  pack[picture.type == "image/png" ? "map.png" : "map.jpg"] = std::move(picture.bytes);
}

}  // namespace cursus::packs
