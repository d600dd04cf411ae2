import js from "@eslint/js";
import globals from "globals";

// Users' text must stay text.
const markupProperties = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property }));

const hiddenAssignment = {
  selector: ":not(ExpressionStatement, ForStatement) > :matches(AssignmentExpression, UpdateExpression)",
  message: "Give an assignment a statement of its own.",
};

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      curly: ["error", "multi-line", "consistent"],
      eqeqeq: "error",
      "no-nested-ternary": "error",
      "no-restricted-properties": ["error", ...markupProperties],
      "no-restricted-syntax": ["error", hiddenAssignment],
      "no-sequences": ["error", { allowInParentheses: false }],
      "no-unused-expressions": "error",
      "prefer-const": "error",
    },
  },
];
