import type { Grammar } from '../articles/format.ts';
import { fold } from './words.ts';

/** A `Grammar` as it is written: words with spaces between, and `-` for no ending. */
interface Rules {
  readonly functionWords: string;
  readonly endings?: readonly string[];
  readonly prefixes?: string;
  readonly joinsWords?: true;
}

/** run, running, runner */
const DOUBLED = [...'bdgmnpt'].map((last) =>
  ['', 's', `${last}ed`, `${last}ing`, `${last}er`, `${last}ers`, `${last}y`]
    .map((rest) => last + rest)
    .join(' '),
);

/** A word that a wiki may well be about is in no list of function words, whatever else it can be. */
const RULES: Readonly<Record<string, Rules>> = {
  ar: {
    functionWords: `في من على إلى عن مع أن إن أو و ثم لا لم لن ما ماذا لماذا كيف أين متى هل كم أي هو هي هم أنا أنت نحن هذا
      هذه ذلك تلك الذي التي كان يكون يمكن يمكنني قد كل`,
    endings: ['- ة ات ان ين ون ي ية ه ها هم ك نا'],
    prefixes: 'ال وال بال لل و ب ل',
  },
  de: {
    functionWords: `aber als am an auch auf aus bei beim bin bis bist da damit dann das dass dem den der des die diese dieser
      dieses du durch ein eine einem einen einer eines er es für gibt habe haben hat ich ihr im in ins ist kann kein keine
      können man mein meine meinen mich mir mit muss nach nicht noch nur oder sich sie sind so soll über um und uns vom von
      vor wann war warum was welche welcher welches wenn wer werden wie wieso wir wird wo woher wohin zu zum zur`,
    endings: ['- e em en er ern es n s st t te ten et end ung ungen ig ige'],
    joinsWords: true,
  },
  en: {
    functionWords: `a about am an and any are as at be been but by can cannot could d did didn do does doesn don for from
      had has have he her him his how i if in into is isn it its ll m me my no not of on or our re s she should so some t
      than that the their them then there these they this those to too us ve was we were what when where which who whom
      whose why will with would you your`,
    endings: [
      '- s es ed ing ings er ers est ly y ment ments ness ion ions ation ations or ors al ous',
      'e es ed ing ings er ers est ely y ement ements ion ions ation ations or ors al',
      'y ies ied ying ier iest ily iness ication',
      'f fe ves',
      'man men',
      ...DOUBLED,
    ],
  },
  es: {
    functionWords: `a al como con cual cuales cuando cuanto de debo del donde el ella en es esta este esto están hay la las le
      lo los me mi mis no o para pero por puede puedo que quien se si sin son su sus te tu un una unas unos y yo`,
    endings: [
      '- s es a as o os e ar er ir an en ado ada ados adas ido ida idos idas ando iendo ación aciones',
      'z ces',
    ],
  },
  fr: {
    functionWords: `à au aux avec c ce ces cet cette combien comment d dans de des dois du elle en est et faut il ils j je l
      la le les m ma me mes mon n ne on ou par pas peut peux pour pourquoi puis qu quand que quel quelle quelles quels qui
      quoi s sa sans se ses si sont sur t tu un une vous y`,
    endings: [
      '- s x e es er ez ent ant ée ées ir is it re eur eurs euse ement ation ations',
      'al aux ale ales',
    ],
  },
  he: {
    functionWords:
      'של את על עם אל או גם לא כן אם כי זה זו זאת הוא היא הם אני אתה מה מי איך איפה מתי למה כמה האם יש אפשר',
    endings: ['- ים ות ה ת י ו', 'ם מים מות מה', 'ן נים נות נה'],
    prefixes: 'ה ו ב ל מ ש וה',
  },
  it: {
    functionWords: `a al alla che chi ci come con cosa da dal dei del della delle devo di dove e gli ho i il in io l la le lo
      ma mi mia mio nel nella non o per perché posso può qual quale quando quanto questa questo se si sono su sul un una uno`,
    endings: ['- a e i o he hi are ere ire ano ono ato ata ati ate ito ita iti ite ando endo azione azioni'],
  },
  ja: {
    functionWords: `は が を に で と の へ も や か から まで より には では とは って について です ですか ます ますか する し した
      して すれ ば ない たい いい よい ある あり いる でき できる こと この その これ それ どう どうして どうやって どこ どの どれ
      どんな いつ なぜ なに なん 何 誰 私`,
  },
  ko: {
    functionWords:
      '어떻게 어디 어디서 어디에 어디에서 언제 왜 누구 무엇 무엇을 무엇인가요 뭐 어떤 수 있나요 있어요 하나요 하는 그 이 저 및 또는',
  },
  nl: {
    functionWords: `aan als ben bij dan dat de die dit een en er geen heb heeft het hij hoe ik in is je kan kun maar me met
      mijn moet naar niet of om ook op te uit van voor waar waarom wanneer wat we welke wie wordt ze zijn`,
    endings: ['- e en er ers s t te ten de den je jes ing ingen', 'f ven', 's zen'],
    joinsWords: true,
  },
  pl: {
    functionWords: `a aby ale co czy czym dla dlaczego do gdzie i ile ja jak jaka jaki jakie jest kiedy kto który lub mi mogę
      można mój na nie o od po przez są się ta te ten to w z za ze że`,
    endings: ['- a e i o u y em ie om ów ami ach owi ego emu ej ych ym ymi ać ić ować uje anie enie'],
  },
  pt: {
    functionWords: `a ao aos as com como da das de devo do dos e ela ele em essa esse esta este eu há me meu minha na nas no
      nos não o onde os ou para pode por porque posso qual quais quando quanto que quem se sem seu sua são um uma`,
    endings: [
      '- s es a as o os e ar er ir am em ado ada ados adas ido ida idos idas ando endo',
      'ão ões ães',
      'l is',
      'm ns',
    ],
  },
  ru: {
    functionWords: `а без бы был быть в во вы где для до его если есть же за зачем и из или к как какая какие какой когда кто
      куда ли меня мне могу можно мой мы на надо не нет но нужно о об он она они от по почему при с со сколько такое то ты у
      чем что чтобы это этот я`,
    endings: [
      '- а я о е и ы у ю ь й ом ем ой ей ью ов ев ам ям ах ях ами ями ый ий ая ое ые ого ому ых ым ую ия ию ии ть ать ить ет ит ут ют ает ал ил',
    ],
  },
  tr: {
    functionWords:
      'ama ben bir bu da de gibi hangi için ile kaç ki kim mi mu nasıl ne neden nedir nerede nereden niçin o sen şu ve veya ya',
    endings: [
      '- a e i u ya ye yi yu da de ta te dan den tan ten in un nin nun si su la le lar ler ları leri ların lerin lara lere mak mek ma me ir ur ar er',
    ],
  },
  uk: {
    functionWords: `а або але без би в ви він вона вони де для до є з за і із й коли куди ми мені мій можна на навіщо не ні по
      при про скільки та таке ти то треба у хто це цей чи чим чому що щоб я як яка який які якщо від`,
    endings: [
      '- а я о е і и у ю ь й ом ем ою ею ів ам ям ах ях ами ями ий ого ому их им ові ти ати ити ує ає ить ння',
    ],
  },
  zh: {
    functionWords: `的 了 是 在 和 与 與 或 把 被 给 給 向 从 從 对 對 有 要 能 会 會 吗 嗎 呢 吧 啊 我 你 它 这 這 那 个 個 一个 一個
      我的 我要 可以 应该 應該 什么 什麼 怎么 怎麼 怎样 怎樣 如何 为什么 為什麼 哪里 哪裡 哪些 哪 在哪 多少 谁 誰 是否 关于 關於 请问 請問`,
  },
};

function listOf(words = ''): string[] {
  return [...new Set(words.match(/\S+/g)?.map((word) => (word === '-' ? '' : fold(word))))];
}

/**
 * The grammar of a language's index. Untranslated pages stand in it too, so it has the endings of `original`,
 * the wiki's first language. It has none of its function words, which may mean something here.
 */
export function grammarOf(code: string, original: string = code): Grammar {
  const [own, other] = [code, original].map((each) => RULES[each.toLowerCase().replace(/[-_].*/, '')]);
  return {
    functionWords: listOf(own?.functionWords),
    endings: [...new Set([...(own?.endings ?? []), ...(other?.endings ?? [])])].map(listOf),
    prefixes: listOf(own?.prefixes),
    joinsWords: own?.joinsWords ?? false,
  };
}
