//! The labels and keywords of export text in each language, as the games, PKHeX and Pokesol write them.

use dexsmith_dex::{ByStat, Language};

use crate::{parse::keywords::MOVES, set_field::SetField};

/// A keyword's spellings, separated by `|`. The first is written, and all are read.
#[derive(Clone, Copy)]
pub struct Keyword(&'static str);

impl Keyword {
    pub fn list_spellings(self) -> impl Iterator<Item = &'static str> {
        self.0.split('|')
    }

    pub fn get_written_form(self) -> &'static str {
        self.list_spellings().next().unwrap_or_default()
    }
}

/// How a nature's line is written.
#[derive(Clone, Copy)]
pub enum NatureStyle {
    /// `Nature : Jovial`
    Label,
    /// `Naturaleza Alegre`
    Prefix,
    /// `Froh Wesen`
    Suffix,
}

/// The fields that have a label, in the order of [`Vocabulary::labels`], with their English labels.
pub const LABELLED_FIELDS: [(SetField, &str); 16] = [
    (SetField::Ability, "Ability"),
    (SetField::Level, "Level"),
    (SetField::Shiny, "Shiny"),
    (SetField::Happiness, "Happiness"),
    (SetField::Ball, "Ball"),
    (SetField::HiddenPower, "Hidden Power"),
    (SetField::DynamaxLevel, "Dynamax Level"),
    (SetField::Gigantamax, "Gigantamax"),
    (SetField::TeraType, "Tera Type"),
    (SetField::Evs, "EVs"),
    (SetField::Nature, "Nature"),
    (SetField::Ivs, "IVs"),
    (SetField::Item, "Item"),
    (SetField::Gender, "Gender"),
    (SetField::Nickname, "Nickname"),
    (MOVES, "Moves"),
];

pub struct Vocabulary {
    /// The keyword of each of [`LABELLED_FIELDS`], separated by `, `.
    labels: &'static str,
    /// The keywords of the six stats, separated by `, `.
    stats: &'static str,
    /// The keywords of [`ENGLISH_VALUES`], separated by `, `.
    values: &'static str,
    /// The text between a label and its value.
    pub label_separator: &'static str,
    pub nature_style: NatureStyle,
}

/// The values of the Boolean fields and of the gender.
const ENGLISH_VALUES: [&str; 4] = ["Yes", "No", "M", "F"];

impl Vocabulary {
    /// Lists each field with its label and its English label.
    pub fn list_labels(&self) -> impl Iterator<Item = (SetField, Keyword, &'static str)> {
        let labels = split_keywords(self.labels).zip(LABELLED_FIELDS);
        labels.map(|(label, (field, english_label))| (field, label, english_label))
    }

    pub fn get_label(&self, field: SetField) -> &'static str {
        let label = self.list_labels().find(|&(labelled_field, ..)| labelled_field == field);
        label.map_or("", |(_, label, _)| label.get_written_form())
    }

    pub fn get_stats(&self) -> ByStat<Keyword> {
        let mut keywords = split_keywords(self.stats);
        ByStat(std::array::from_fn(|_| keywords.next().unwrap_or(Keyword(""))))
    }

    /// Lists each keyword for a Boolean value or a gender, with its English text. The first means `Yes`.
    pub fn list_values(&self) -> impl Iterator<Item = (Keyword, &'static str)> {
        split_keywords(self.values).zip(ENGLISH_VALUES)
    }
}

fn split_keywords(list: &'static str) -> impl Iterator<Item = Keyword> {
    list.split(", ").map(Keyword)
}

/// Returns `None` for English.
pub fn get_vocabulary(language: Language) -> Option<&'static Vocabulary> {
    match language {
        Language::English => None,
        Language::Japanese => Some(&JAPANESE),
        Language::Korean => Some(&KOREAN),
        Language::SimplifiedChinese => Some(&SIMPLIFIED_CHINESE),
        Language::TraditionalChinese => Some(&TRADITIONAL_CHINESE),
        Language::French => Some(&FRENCH),
        Language::German => Some(&GERMAN),
        Language::Spanish => Some(&SPANISH),
        Language::Italian => Some(&ITALIAN),
    }
}

const JAPANESE: Vocabulary = Vocabulary {
    labels: "特性|とくせい, レベル, 色違い|光ひかる, なつき度, ボール, めざめるパワー, ダイマックスレベル, \
        キョダイマックス, テラスタイプ|テラスタル|テラス, 努力値|能力P|能力ポイント, 性格|せいかく|能力補正, 個体値, \
        持ち物|もちもの|道具, 性別, ニックネーム, 技|わざ|技構成",
    stats: "HP, 攻撃|こうげき, 防御|ぼうぎょ, 特攻|とくこう, 特防|とくぼう, 素早さ|すばやさ|素早",
    values: "はい, いいえ, 男性|オス, 女性|メス",
    label_separator: ": ",
    nature_style: NatureStyle::Label,
};

const KOREAN: Vocabulary = Vocabulary {
    labels: "특성, 레벨, 빛나는|이로치, 친밀도, 볼, 잠재파워, 다이맥스 레벨, 거다이맥스, \
        테라스탈타입|테라스탈 타입|테라스탈, 노력치|능력 포인트, 성격, 개체값, 도구|지닌 물건|持ち物, 성별, 이름, \
        기술",
    stats: "HP|체력, 공격, 방어, 특공|특수공격, 특방|특수방어, 스피드",
    values: "예, 아니요, 남성|수컷, 여성|암컷",
    label_separator: ": ",
    nature_style: NatureStyle::Label,
};

const SIMPLIFIED_CHINESE: Vocabulary = Vocabulary {
    labels: "特性, 等级, 异色|闪光, 亲密度, 球种, 觉醒力量, 极巨等级, 超极巨, 太晶属性|太晶, 努力值|能力点数|觉醒值, \
        性格, 个体值, 持有物|道具, 性别, 昵称, 招式",
    stats: "HP, 攻击, 防御, 特攻, 特防, 速度",
    values: "是的|是, 否, 公|雄性, 母|雌性",
    label_separator: ": ",
    nature_style: NatureStyle::Label,
};

const TRADITIONAL_CHINESE: Vocabulary = Vocabulary {
    labels: "特性, 等級, 異色|發光寶, 親密度, 球種, 覺醒力量, 極巨化等級, 超極巨, 太晶屬性|太晶, 努力值|能力點數, \
        性格, 個體值, 持有物|携帶物品|道具, 性別, 暱稱|昵稱, 招式",
    stats: "HP, 攻擊, 防禦, 特攻, 特防, 速度",
    values: "是的|是, 否, 男|雄性, 女|雌性",
    label_separator: ": ",
    nature_style: NatureStyle::Label,
};

const FRENCH: Vocabulary = Vocabulary {
    labels: "Talent, Niveau, Chromatique, Bonheur, Ball, Puissance Cachée, Niveau Dynamax, Gigamax, \
        Type Téra|Type Téracristal|Téracristal, EVs, Nature, IVs, Objet, Sexe, Surnom, Capacités|Attaques",
    stats: "PV, Atq|Attaque, Dfs|Déf|Défense, Asp|Att. Spé.|Atq. Spé.|Attaque Spéciale, \
        Dsp|Déf. Spé.|Défense Spéciale, Vit|Vitesse",
    values: "Oui, Non, Mâle, Femelle",
    label_separator: " : ",
    nature_style: NatureStyle::Label,
};

const GERMAN: Vocabulary = Vocabulary {
    labels: "Fähigkeit|Faehigkeit, Level, Schillernd|Schillerndes, Freundschaft, Ball, Kraftreserve, Dynamax Level, \
        Gigadynamax, Tera-Typ, EVs, Wesen, DVs, Item, Geschlecht, Spitzname, Attacken",
    stats: "KP, Ang|Angr|Angriff, Vert|Verteidigung, SpA|SpAng|Spez. Ang.|Spezialangriff, \
        SpV|SpVert|Spez. Vert.|Spezialverteidigung, Init|Initiative",
    values: "Ja, Nein, Männlich, Weiblich",
    label_separator: ": ",
    nature_style: NatureStyle::Suffix,
};

const SPANISH: Vocabulary = Vocabulary {
    labels: "Habilidad, Nivel, Shiny|Variocolor, Felicidad|Amistad, Ball, Poder Oculto, Nivel Dinamax, Gigamax, \
        Teratipo, EVs, Naturaleza, IVs, Objeto|Objeto Equipado, Género, Mote, Movimientos",
    stats: "PS, Atq|Ataque, Def|Defensa, Asp|Atq. Esp.|At. Esp.|Ataque Especial, Dsp|Def. Esp.|Defensa Especial, \
        Vel|Velocidad",
    values: "Sí, No, Masculino|Macho, Femenina|Hembra",
    label_separator: ": ",
    nature_style: NatureStyle::Prefix,
};

const ITALIAN: Vocabulary = Vocabulary {
    labels: "Abilità, Livello, Cromatico, Amicizia, Ball, Introforza, Livello Dynamax, Gigamax, Teratipo, EVs, \
        Natura, IVs, Strumento|Strumento tenuto, Genere, Soprannome, Mosse",
    stats: "PS, Att|Attacco, Dif|Difesa, Asp|Att. Spec.|Att. Sp.|Attacco Speciale, \
        Dsp|Dif. Spec.|Dif. Sp.|Difesa Speciale, Vel|Velocità",
    values: "Sì, No, Maschio, Femmina",
    label_separator: ": ",
    nature_style: NatureStyle::Prefix,
};
