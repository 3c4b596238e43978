/** A real wiki, and questions that its readers might ask. */
export interface Corpus {
  /** Its pages, below the folder that `--corpora` names. */
  readonly folder: string;
  readonly language: 'en' | 'zh';
  /** Each with the pages that answer it, as their paths without `.md`. */
  readonly questions: Readonly<Record<string, readonly string[]>>;
}

/**
 * docs/performance.md says where each wiki is from. A model wrote the questions and chose their pages from the
 * lists of titles, before the ranking was written.
 */
export const CORPORA: readonly Corpus[] = [
  {
    folder: 'survival-game/docs/wiki',
    language: 'en',
    questions: {
      'why am I so tired': ['survival/fatigue'],
      'where do I find something to drink': [
        'gameplay/water',
        'survival/hydration',
        'tutorial/water-started',
      ],
      'what should I eat': ['survival/nutrition'],
      'how do I hunt animals': ['gameplay/hunting', 'tutorial/hunting-started'],
      'can I speed up the game': ['gameplay/time'],
      'how to plan a route': ['gameplay/travel', 'tutorial/pathfinding-started'],
      'picking plants for food': ['gameplay/gathering', 'tutorial/gathering-started'],
      'do slopes slow me down': ['world/terrain', 'gameplay/travel'],
    },
  },
  {
    folder: 'bentobox/docs',
    language: 'en',
    questions: {
      'how do I invite a friend to my island': ['BentoBox/About/Teams'],
      'can players fly on their islands': ['addons/IslandFly/index'],
      'move my data from json to mysql': ['BentoBox/Database-transition'],
      'why does the water hurt me': ['gamemodes/AcidIsland/index'],
      'stop people from placing too many hoppers': ['addons/Limits/index'],
      'how is the level of an island calculated': ['addons/Level/index'],
      'can a player own more than one island': ['BentoBox/ConcurrentIslands'],
      'keep separate inventories in each world': ['addons/InvSwitcher/index'],
      'what happens to my items when I die': ['addons/DeathChest/index'],
      'how to make my own starter island': ['BentoBox/Blueprints', 'BentoBox/About/BlueprintsSummary'],
      'deposit money shared by the team': ['addons/Bank/index'],
      'make trees grow faster by sneaking': ['addons/TwerkingForTrees/index'],
      'which game mode should I pick': ['gamemodes/Comparison', 'BentoBox/About/GameModes'],
      'how do I make a warp sign': ['addons/Warps/index'],
      'teleport to the nether by falling into the void': ['addons/VoidPortals/index'],
      'get ores from a cobblestone generator': ['addons/MagicCobblestoneGenerator/index'],
      'writing my first addon in java': ['Tutorials/api/Create-an-addon', 'BentoBox/Developer-Documentation'],
      'stop visitors from breaking blocks': [
        'BentoBox/About/Protections',
        'BentoBox/Flags',
        'BentoBox/Island-Protection,-Flags-&-Ranks',
      ],
    },
  },
  {
    folder: 'mkdocs-material/docs',
    language: 'en',
    questions: {
      'how do I turn on dark mode': ['setup/changing-the-colors'],
      'deploy to github pages': ['publishing-your-site'],
      'how can I show line numbers in code': ['reference/code-blocks'],
      'draw a flowchart': ['reference/diagrams'],
      'is there a cookie consent banner': ['setup/ensuring-data-privacy'],
      'how to write latex equations': ['reference/math'],
      'can readers sort a table by column': ['reference/data-tables'],
      'add my own css and javascript': ['customization'],
      'how do I install it with docker': ['getting-started'],
      'change the favicon': ['setup/changing-the-logo-and-icons'],
      'does it work without an internet connection': ['setup/building-for-offline-usage', 'plugins/offline'],
      'put a caption under a picture': ['reference/images'],
      'collapsible warning box': ['reference/admonitions'],
      'keep docs for several versions': ['setup/setting-up-versioning'],
      'where does the copyright notice go': ['setup/setting-up-the-footer'],
      'I found a bug, what do I do': ['contributing/reporting-a-bug'],
      'hide the sidebar on one page': ['setup/setting-up-navigation'],
      'track visitors with google analytics': ['setup/setting-up-site-analytics'],
    },
  },
  {
    folder: 'chinese/guide',
    language: 'zh',
    questions: {
      子组件怎么向父组件发送事件: ['components/events'],
      如何防止跨站脚本攻击: ['best-practices/security'],
      'v-if 和 v-show 有什么区别': ['essentials/conditional'],
      怎样遍历一个数组: ['essentials/list'],
      切换组件时如何缓存状态: ['built-ins/keep-alive'],
      怎么直接访问DOM元素: ['essentials/template-refs'],
      多个组件如何共享状态: ['scaling-up/state-management'],
      如何减小打包体积: ['best-practices/performance'],
      复选框怎么绑定数据: ['essentials/forms'],
      什么是虚拟DOM: ['extras/rendering-mechanism'],
      怎么写单元测试: ['scaling-up/testing'],
      如何把模态框渲染到body下: ['built-ins/teleport'],
      组件挂载之后怎么运行代码: ['essentials/lifecycle'],
      怎么懒加载组件: ['components/async'],
      数据变化时如何执行副作用: ['essentials/watchers'],
      怎样给深层的后代组件传递数据: ['components/provide-inject'],
    },
  },
];
